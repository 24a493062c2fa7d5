import { clsx } from "clsx";
import type { CSSProperties } from "react";
import type { Look } from "../../../../contract/api/site-look.ts";
import { SIDES } from "../../../../contract/battles.ts";
import { GROUNDS, markUrlOf, type Shades } from "../../../../contract/look.ts";
import { t } from "../../../../contract/words.ts";
import { siteName } from "../../../lib/site-name.ts";
import { buttonClass } from "../../../ui/Button.tsx";
import { SiteLogo } from "../../../ui/SiteLogo.tsx";
import { SIDE_LOOKS } from "../../battles/index.ts";

type Theme = "light" | "dark";

/** The tokens of one theme, whichever theme the admin's own device is in. */
function tokensOf(theme: Theme, shades: Shades): CSSProperties {
  const { fore, back } = GROUNDS[theme];
  const action = (theme === "light" ? shades.mainOnLight : shades.mainOnDark) ?? fore;
  const tokens = { fore, back, action, heart: shades.left, fire: shades.right };
  return Object.fromEntries(Object.entries(tokens).map(([name, colour]) => [`--color-${name}`, colour]));
}

/** A corner of the site in each theme, as it would be once saved. */
export function LookPreview({ shades, logo, shortName }: Pick<Look, "shades" | "logo" | "shortName">) {
  const name = siteName.use();
  return (
    <div
      role="img"
      aria-label={t("Preview")}
      className="grid grid-cols-2 overflow-hidden rounded-card border border-line"
    >
      {(["light", "dark"] as const).map((theme) => (
        <div
          key={theme}
          style={tokensOf(theme, shades)}
          className="flex min-w-0 flex-col gap-2 bg-back p-2.5 text-fore sm:p-4"
        >
          <p className="flex h-9 items-center gap-2">
            <SiteLogo look={{ logo, markUrl: markUrlOf(shades) }} className="h-7 max-w-[40%]" />
            <bdi className="display line-clamp-3 pe-1 text-xs wrap-anywhere sm:text-lg">
              {shortName || name}
            </bdi>
          </p>
          <p className="flex text-xs font-extrabold">
            {SIDES.map((side) => {
              const { solid, slashed, icon: Icon, name } = SIDE_LOOKS[side];
              return (
                <span
                  key={side}
                  className={clsx(
                    "flex h-8 min-w-0 flex-1 items-center justify-center gap-1 rounded-badge",
                    solid,
                    slashed,
                  )}
                >
                  <Icon className="fill-current" /> {name}
                </span>
              );
            })}
          </p>
          <span className={buttonClass({ small: true, className: "h-8!" })}>{t("Create")}</span>
        </div>
      ))}
    </div>
  );
}
