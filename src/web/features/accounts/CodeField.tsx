import { t } from "../../../contract/words.ts";
import { TextField } from "../../ui/Field.tsx";

/** For the digits from an authenticator app. */
export function CodeField(props: { value: string; onChange(value: string): void; autoFocus?: boolean }) {
  return (
    <TextField
      name="code"
      label={t("6-digit code")}
      inputMode="numeric"
      autoComplete="one-time-code"
      required
      {...props}
    />
  );
}
