import { t } from "../../../../contract/words.ts";
import { TextField } from "../../../ui/Field.tsx";

/** Beside the password, for a change that needs the second factor too. */
export function AnyCodeField(props: { value: string; onChange(value: string): void }) {
  return (
    <TextField
      name="code"
      label={t("2FA code")}
      hint={t("From your authenticator app, or a backup code.")}
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      required
      {...props}
    />
  );
}
