import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import type { Voting } from "../../features/battles/index.ts";
import { SIDE_LOOKS, Standing, VoteButton } from "../../features/battles/index.ts";
import { JUDGES_ID } from "../../lib/paths.ts";
import { rich } from "../../lib/rich.tsx";
import { buttonClass } from "../../ui/Button.tsx";

function standing({ state, pick, secondsToWatch }: Voting): string {
  if (state === "voted" && pick) return ` · ${t("you voted {side}", { side: SIDE_LOOKS[pick].name })}`;
  if (state === "watching")
    return ` · ${t("play both clips for {secondsToWatch} s more to vote", { secondsToWatch })}`;
  return state === "involved" ? ` · ${t("the host, entrants and judges don't vote")}` : "";
}

/** Keeps the vote within reach on a wide screen, however far the page has scrolled. */
export function BottomBar({ battle, voting }: { battle: Battle; voting: Voting }) {
  const me = useMe();
  const mustPick =
    battle.isActive && battle.judges.some(({ user, hasPicked }) => user.id === me?.id && !hasPicked);
  return (
    <section data-vote-bar aria-label={t("Vote")} className="stage sticky bottom-0 z-20 border-t border-line">
      <div className="page flex h-21 items-center gap-8">
        <VoteButton battle={battle} voting={voting} side="left" className="w-58" />
        <div className="min-w-0 flex-1">
          <Standing battle={battle} bySide>
            {rich("<b>{totalVotes, number}</b> total {totalVotes, plural, one {vote} other {votes}}", {
              b: <strong className="text-fore" />,
              totalVotes: battle.totalVotes,
            })}
            {mustPick ? ` · ${t("you are a judge")}` : standing(voting)}
          </Standing>
        </div>
        {mustPick && (
          <a href={`#${JUDGES_ID}`} className={buttonClass({})}>
            {t("Make your pick")}
          </a>
        )}
        <VoteButton battle={battle} voting={voting} side="right" className="w-58" />
      </div>
    </section>
  );
}
