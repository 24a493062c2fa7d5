import { Link } from "react-router";
import { t } from "../../../contract/words.ts";
import { LazyOpenTournaments } from "../../features/tournaments/index.ts";
import { JUDGE_PATH } from "../../lib/paths.ts";
import { VsBadge } from "../../ui/SlashPair.tsx";

/** The way into the feed of battles, and beside it the tournaments that can still be entered. */
export function Contests() {
  return (
    <nav aria-label={t("Contests")} className="no-scrollbar flex snap-x gap-2 overflow-x-auto">
      <Link
        to={JUDGE_PATH}
        className="stage flex h-15 shrink-0 snap-start items-center gap-2.5 rounded-thumb p-2 pe-4 -outline-offset-4 transition hover:bg-raised"
      >
        <span className="grid h-11 w-14 place-items-center rounded-[10px] bg-[linear-gradient(98deg,var(--color-heart)_50%,var(--color-fire)_50%)]">
          <VsBadge className="text-sm" />
        </span>
        <span>
          <span className="display block text-d1">{t("Judge battles")}</span>
          <span className="block text-xs text-muted">{t("Swipe, listen, vote")}</span>
        </span>
      </Link>
      <LazyOpenTournaments />
    </nav>
  );
}
