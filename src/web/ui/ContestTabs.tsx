import { Medal, Swords, Trophy, Zap } from "lucide-react";
import { NavLink } from "react-router";
import { t } from "../../contract/words.ts";
import { TOURNAMENTS_PATH } from "../lib/paths.ts";

const TABS = [
  { to: "/battles", icon: Swords, label: t("Battles"), meaning: t("Two clips, one winner") },
  { to: TOURNAMENTS_PATH, icon: Medal, label: t("Tournaments"), meaning: t("Many battles, one champion") },
  { to: "/challenges", icon: Zap, label: t("Challenges"), meaning: t("Send a clip, get a rival") },
  { to: "/arena", icon: Trophy, label: t("Arenas"), meaning: t("Battles by category") },
];

/** Heads the four lists of contests, and says how they differ. */
export function ContestTabs() {
  return (
    <nav
      aria-label={t("Contests")}
      className="page no-scrollbar flex shrink-0 overflow-x-auto py-2 md:gap-3 md:py-4"
    >
      {TABS.map(({ to, icon: Icon, label, meaning }) => (
        <NavLink
          key={to}
          to={to}
          className="group flex min-h-11 flex-auto items-center justify-center gap-3 rounded-full px-2.5 -outline-offset-4 transition hover:bg-line aria-[current]:bg-fore aria-[current]:text-back aria-[current]:outline-back md:flex-1 md:justify-start md:rounded-thumb md:bg-surface md:px-4 md:py-2.5"
        >
          <Icon className="text-xl max-lg:hidden" />
          <span>
            <span className="block font-bold md:text-lg">{label}</span>
            <span className="block text-sm text-muted group-aria-[current]:text-back max-md:hidden">
              {meaning}
            </span>
          </span>
        </NavLink>
      ))}
    </nav>
  );
}
