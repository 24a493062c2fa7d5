import { type ComponentProps, useState } from "react";
import { t } from "../../../contract/words.ts";
import { TextField } from "../../ui/Field.tsx";

export function PasswordField(props: ComponentProps<typeof TextField>) {
  const [shown, setShown] = useState(false);
  const toggle = (
    <button type="button" className="-m-2 p-2 text-sm font-bold text-link" onClick={() => setShown(!shown)}>
      {shown ? t("Hide") : t("Show")}
    </button>
  );
  return (
    <TextField
      type={shown ? "text" : "password"}
      autoCapitalize="none"
      spellCheck={false}
      required
      aside={toggle}
      {...props}
    />
  );
}
