import { Link } from "react-router";
import { t } from "../../../contract/words.ts";
import { JUDGE_PATH } from "../../lib/paths.ts";
import { VsBadge } from "../../ui/SlashPair.tsx";

/** The way into the feed of battles. It leads the row of stories, and fills that row where there are none. */
export function JudgeLink() {
  return (
    <Link
      to={JUDGE_PATH}
      className="group flex shrink-0 flex-col items-center gap-1 rounded-thumb text-xs font-bold -outline-offset-2 only:flex-1 only:flex-row only:gap-3 only:bg-surface only:p-2 only:text-lg"
    >
      <span className="grid h-16 w-20 place-items-center rounded-card bg-[linear-gradient(98deg,var(--color-heart)_50%,var(--color-fire)_50%)] transition group-only:h-11 group-only:rounded-[10px] group-active:scale-95">
        <VsBadge className="text-lg" />
      </span>
      {t("Judge battles")}
    </Link>
  );
}
