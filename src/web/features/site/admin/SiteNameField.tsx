import type { ComponentProps } from "react";
import { SITE_LIMITS } from "../../../../contract/site.ts";
import { t } from "../../../../contract/words.ts";
import { TextField } from "../../../ui/Field.tsx";

export function SiteNameField(props: Omit<ComponentProps<typeof TextField>, "label">) {
  return (
    <TextField
      label={t("Site name")}
      hint={t("It shows in the header, tab titles, link previews and emails.")}
      required
      limit={SITE_LIMITS.nameLength}
      {...props}
    />
  );
}
