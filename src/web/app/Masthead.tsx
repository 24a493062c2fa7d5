import { clsx } from "clsx";
import { Link } from "react-router";
import { t } from "../../contract/words.ts";
import { useLook } from "../lib/look.ts";
import { siteName } from "../lib/site-name.ts";
import { SiteLogo } from "../ui/SiteLogo.tsx";

/** In characters. A name up to `WIDE` is set in the logo's wide letters, and one past `LONG` may take three lines. */
const [WIDE, LONG] = [6, 14];

function Name({ name, className }: { name: string; className?: string | false }) {
  return (
    <bdi
      className={clsx(
        "line-clamp-3 pe-0.5 wrap-anywhere",
        name.length <= WIDE
          ? "font-mark text-xl font-black uppercase italic tracking-tight [font-stretch:112%] @max-[8.5rem]:text-lg @max-[7.5rem]:hidden lg:text-[1.5rem]"
          : "display py-0.5 text-xs @max-[9rem]:tracking-tight @max-[9rem]:[word-spacing:0] @max-[6rem]:hidden",
        name.length > LONG && "@[13rem]:text-lg lg:text-xl",
        name.length > WIDE && name.length <= LONG && "@[9rem]:text-xl lg:text-d2",
        className,
      )}
    >
      {name}
    </bdi>
  );
}

/** Where the top bar leaves no room to read the name, the logo stands alone. */
export function Masthead() {
  const name = siteName.use();
  const short = useLook()?.shortName;
  return (
    <Link
      to="/"
      aria-label={t("{name} home", { name })}
      className="me-auto flex h-11 min-w-11 items-center gap-1.5 sm:gap-2 rounded-badge max-lg:flex-1 max-lg:@container lg:max-w-80 lg:shrink-0"
    >
      <SiteLogo className="h-7 max-w-[max(1.75rem,30cqw)] lg:h-8 lg:max-w-24" />
      {short && <Name name={short} className="sm:hidden" />}
      <Name name={name} className={Boolean(short) && "max-sm:hidden"} />
    </Link>
  );
}
