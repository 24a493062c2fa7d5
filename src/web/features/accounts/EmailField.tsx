import type { ComponentProps } from "react";
import { t } from "../../../contract/words.ts";
import { TextField } from "../../ui/Field.tsx";

export function EmailField(props: Omit<ComponentProps<typeof TextField>, "label"> & { label?: string }) {
  return (
    <TextField
      label={t("Email")}
      inputMode="email"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      required
      {...props}
    />
  );
}
