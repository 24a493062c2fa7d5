import { clsx } from "clsx";
import type { Look } from "../../contract/api/site-look.ts";
import { useLook } from "../lib/look.ts";

interface LogoProps {
  /** It needs a height from here. */
  className: string;
  /** In place of the site's, for a preview. */
  look?: Pick<Look, "logo" | "markUrl">;
}

/** Decorative, since the site's name always stands beside it. */
export function SiteLogo({ className, look }: LogoProps) {
  const current = useLook();
  const { logo, markUrl } = look ?? current ?? {};
  return (
    <img
      src={logo?.url ?? markUrl}
      alt=""
      style={{ aspectRatio: logo ? logo.width / logo.height : 1, background: logo?.backing ?? undefined }}
      className={clsx("shrink-0 rounded-badge object-contain", className)}
    />
  );
}
