import { KEPT_AFTER_DELETION } from "../../../../contract/moderation.ts";
import { t, word } from "../../../../contract/words.ts";
import { Card } from "../../../ui/Card.tsx";
import { LegalPage } from "./LegalPage.tsx";

export const PrivacyPage = () => (
  <LegalPage slug="privacy">
    <Card title={t("When an account is deleted")}>
      <p>{word(KEPT_AFTER_DELETION)}</p>
    </Card>
  </LegalPage>
);
