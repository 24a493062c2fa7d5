import { DoorOpen } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const accountsFeature: Feature = {
  pages: [
    page("/verify-email", "VerifyEmailPage", () => import("./links/VerifyEmailPage.tsx")),
    page("/reset-password", "ResetPasswordPage", () => import("./links/ResetPasswordPage.tsx")),
    page("/sign-in/:provider", "ProviderReturnPage", () => import("./joining/ProviderReturnPage.tsx")),
    page("/join", "JoinPage", () => import("./links/JoinPage.tsx")),
  ],
  admin: [
    {
      page: page("/admin/sign-up", "SignUpPage", () => import("./sign-up/SignUpPage.tsx")),
      label: t("Sign-up"),
      icon: DoorOpen,
      role: "admin",
      group: "site",
      order: 130,
    },
  ],
};
