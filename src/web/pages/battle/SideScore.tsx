import { clsx } from "clsx";
import { Check, Crown, TrendingUp, Trophy } from "lucide-react";
import { Link } from "react-router";
import { handleOf } from "../../../contract/accounts.ts";
import type { Battle, Entry } from "../../../contract/api/battle-shapes.ts";
import { givesCrown, otherSide } from "../../../contract/battles.ts";
import { t } from "../../../contract/words.ts";
import { useArena } from "../../features/arenas/index.ts";
import type { Voting } from "../../features/battles/index.ts";
import {
  decidingPicks,
  hasNamesake,
  isHidingSplit,
  SIDE_LOOKS,
  sharesOf,
  shownSplit,
  VoteButton,
  winnerOf,
} from "../../features/battles/index.ts";
import { profilePath } from "../../lib/paths.ts";
import { Badge } from "../../ui/Badge.tsx";
import { PersonName } from "../../ui/Person.tsx";

function Figure({ battle, entry }: { battle: Battle; entry: Entry }) {
  // Where judges or rounds decide, a share of the votes could show the loser ahead.
  const picks = decidingPicks(battle);
  if (picks) return <>{picks[entry.side]}</>;
  if (battle.totalRounds > 1) return <>{entry.roundsWon}</>;
  if (isHidingSplit(battle)) return <span aria-hidden>?</span>;
  const share = sharesOf(battle)?.[entry.side] ?? 0;
  return (
    // The column is only wide enough for two digits at full size.
    <span className={clsx(share === 100 && "xl:tall:text-[0.75em]")}>
      {share}
      <span className="text-[0.4em]">%</span>
    </span>
  );
}

function caption(battle: Battle, { side, votes, roundsWon }: Entry): string {
  const picks = decidingPicks(battle);
  if (picks) return t("{count, plural, one {# judge} other {# judges}}", { count: picks[side] });
  if (battle.totalRounds > 1)
    return t("{roundsWon, plural, one {# round} other {# rounds}} won", { roundsWon });
  return votes === null
    ? t("Votes hidden until the end")
    : t("{votes, plural, one {# vote} other {# votes}}", { votes });
}

/** One side's score, beside its clip on a wide screen. */
export function SideScore({ battle, entry, voting }: { battle: Battle; entry: Entry; voting: Voting }) {
  const arena = useArena(battle.arena);
  const { side } = entry;
  const { icon: Icon, name, text } = SIDE_LOOKS[side];
  const split = battle.isActive && !isHidingSplit(battle) ? shownSplit(battle) : null;
  const lead = split ? split[side] - split[otherSide(side)] : 0;
  const isRight = side === "right";

  return (
    <div className={clsx("flex w-full flex-col gap-1", isRight ? "items-end text-right" : "items-start")}>
      <p className={clsx("display flex items-center gap-2 text-d2", text, isRight && "flex-row-reverse")}>
        <Icon className="fill-current text-xl" /> {name}
      </p>
      {battle.liveAt && (
        <p className={clsx("display whitespace-nowrap text-d4 xl:tall:text-d5", text)}>
          <Figure battle={battle} entry={entry} />
        </p>
      )}
      <Link to={profilePath(entry)} className="flex max-w-full rounded-badge hover:underline">
        <PersonName person={entry} className="text-xl" />
      </Link>
      {hasNamesake(battle, entry) && <p className="max-w-full truncate font-bold">{handleOf(entry)}</p>}
      {battle.liveAt && <p className="text-lg text-muted">{caption(battle, entry)}</p>}
      <div className={clsx("mt-2 flex min-h-15 flex-col gap-2", isRight ? "items-end" : "items-start")}>
        {entry.id === winnerOf(battle)?.id && (
          <Badge tone="solid">
            {givesCrown(battle) ? <Crown /> : <Trophy />} {t("Winner")}
          </Badge>
        )}
        {voting.state === "voted" && voting.pick === side && (
          <Badge>
            <Check /> {t("Your pick")}
          </Badge>
        )}
        {lead > 0 && (
          <Badge>
            <TrendingUp /> {t("Leads by {lead, number}", { lead })}
          </Badge>
        )}
      </div>
      {battle.isActive && !arena.hasBottomBar && (
        <VoteButton battle={battle} voting={voting} side={side} className="w-full" />
      )}
    </div>
  );
}
