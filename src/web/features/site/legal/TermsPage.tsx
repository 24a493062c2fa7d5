import { LegalPage } from "./LegalPage.tsx";

export const TermsPage = () => <LegalPage slug="terms" />;
