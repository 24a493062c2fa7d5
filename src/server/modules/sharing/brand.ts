import type { Look } from "../../../contract/api/site-look.ts";
import type { Platform } from "../../platform/platform.ts";

/** What pictures and embeds show of the site. It is part of each picture's version, so a change renews them. */
export interface Brand extends Pick<Look, "logo" | "shades"> {
  name: string;
}

export const brandOf = ({ site: { settings, look } }: Platform): Brand => ({
  name: settings.name,
  logo: look.logo,
  shades: look.shades,
});
