import { KeyRound } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const integrationsFeature: Feature = {
  pages: [
    page("/tokens", "TokensPage", () => import("./TokensPage.tsx")),
    page("/tournaments/:id/webhooks", "WebhooksPage", () => import("./WebhooksPage.tsx")),
  ],
  navigation: [{ to: "/tokens", label: t("API tokens"), icon: KeyRound, order: { account: 235 } }],
};
