import type { ComponentProps } from "react";
import { ACCOUNT_LIMITS } from "../../../contract/accounts.ts";
import { t } from "../../../contract/words.ts";
import { PasswordField } from "./PasswordField.tsx";

export function NewPasswordField(props: ComponentProps<typeof PasswordField>) {
  const hint = t("At least {count, plural, one {# character} other {# characters}}.", {
    count: ACCOUNT_LIMITS.minPasswordLength,
  });
  return <PasswordField autoComplete="new-password" hint={hint} {...props} />;
}
