import { Link, useLocation } from "react-router";
import { t } from "../../contract/words.ts";
import { useMe } from "../features/accounts/index.ts";
import type { Destination } from "../lib/feature.tsx";
import { CREATE } from "../pages/create/index.ts";
import { isCurrent, PHONE_NAV } from "./navigation.ts";

function NavIcon({ destination }: { destination: Destination }) {
  if (destination !== CREATE) return <destination.icon className="h-7.5! text-xl" />;
  return (
    <span className="slant grid h-7.5 w-12 place-items-center rounded-[10px] bg-fore text-back">
      <destination.icon className="unslant text-lg" />
    </span>
  );
}

export function PhoneNav() {
  const { pathname } = useLocation();
  const me = useMe();
  return (
    <nav
      data-tab-bar
      aria-label={t("Main")}
      className="fixed inset-x-0 bottom-0 z-30 flex h-(--footer-height) border-t border-line bg-back pt-(--player-height) pb-[env(safe-area-inset-bottom)] lg:hidden"
    >
      {PHONE_NAV.map((destination) => (
        <Link
          key={destination.to}
          to={destination.to}
          aria-current={isCurrent(destination, pathname, me?.username) ? "page" : undefined}
          className="group relative flex flex-1 flex-col items-center justify-center text-xs font-semibold text-muted -outline-offset-4 aria-[current]:font-bold aria-[current]:text-fore"
        >
          <span className="slant absolute top-0 hidden h-1 w-8 bg-fore group-aria-[current]:block" />
          <NavIcon destination={destination} />
          {destination.label}
        </Link>
      ))}
    </nav>
  );
}
