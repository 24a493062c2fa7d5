import { clsx } from "clsx";
import { ArrowRight, Timer } from "lucide-react";
import { handleOf } from "../../../contract/accounts.ts";
import type { Battle, Entry } from "../../../contract/api/battle-shapes.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import { useArena } from "../../features/arenas/index.ts";
import type { Voting } from "../../features/battles/index.ts";
import {
  hasNamesake,
  NextBattleButton,
  PICKED_RING,
  Receipt,
  Result,
  SIDE_LOOKS,
  VoteBanner,
  VoteMark,
  VoteTypes,
  VotingNote,
  voteControl,
  waitingText,
} from "../../features/battles/index.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { useIsDesktop } from "../../lib/media-query.ts";
import { rich } from "../../lib/rich.tsx";
import { ButtonLink } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { Countdown } from "../../ui/Time.tsx";

const BattleActions = lazyNamed("BattleActions", () => import("./BattleActions.tsx"));

interface ChoiceProps {
  battle: Battle;
  entry: Entry;
  voting: Voting;
}

function CreatorButton({ battle, entry, voting }: ChoiceProps) {
  const { icon: Icon, solid, tint, text } = SIDE_LOOKS[entry.side];
  const isPicked = voting.pick === entry.side;
  return (
    <button
      {...voteControl(voting, entry.side)}
      className={clsx(
        "relative flex min-w-0 flex-col items-center gap-0.5 rounded-thumb px-2 py-4 outline-offset-4 transition aria-disabled:cursor-default",
        isPicked ? [solid, PICKED_RING] : tint,
        voting.state === "open" && "hover:brightness-95 active:scale-97",
      )}
    >
      <span className="absolute top-2.5 right-2.5 text-lg">
        <VoteMark voting={voting} side={entry.side} />
      </span>
      <Avatar person={entry} size={52} className="mb-1" />
      {rich("<unseen>Vote for </unseen><entrant></entrant>", {
        unseen: <span className="sr-only" />,
        entrant: <PersonName person={entry} className="text-lg" />,
      })}
      {hasNamesake(battle, entry) && <span className="max-w-full truncate font-bold">{handleOf(entry)}</span>}
      <span className={clsx("flex items-center gap-1 font-semibold", !isPicked && text)}>
        <Icon className="fill-current" />{" "}
        {entry.votes === null
          ? t("Votes hidden")
          : t("{votes, plural, one {# vote} other {# votes}}", { votes: entry.votes })}
      </span>
    </button>
  );
}

/** For a battle that has started or ended. */
export function VotingCard({
  battle,
  voting,
  className,
}: {
  battle: Battle;
  voting: Voting;
  className: string;
}) {
  const me = useMe();
  const arena = useArena(battle.arena);
  const offersTypes = arena.offersVoteTypes && battle.isActive;
  // On a phone the stage has just shown both creators, the result and the banner.
  const isDesktop = useIsDesktop();
  const remaining = battle.roundEndsAt && (
    <>
      <Timer className="text-fore" />{" "}
      {rich("<clock></clock> remaining", {
        clock: <Countdown until={battle.roundEndsAt} className="display text-d1 text-fore" />,
      })}
    </>
  );

  return (
    <Card title={battle.isActive ? t("Your vote") : t("Result")} aside={remaining} className={className}>
      {battle.liveAt && (
        <div className={clsx("grid grid-cols-2 gap-3", !offersTypes && "max-lg:hidden")}>
          {battle.entries.map((entry) => (
            <CreatorButton key={entry.id} battle={battle} entry={entry} voting={voting} />
          ))}
        </div>
      )}
      {offersTypes && <VoteTypes battle={battle} voting={voting} />}
      {isDesktop && battle.status === "live" && !battle.isActive && (
        <p className="font-bold">{waitingText(battle)}</p>
      )}
      {isDesktop && <Result battle={battle} />}
      {isDesktop && <VoteBanner battle={battle} voting={voting} />}
      {isDesktop && <VotingNote battle={battle} voting={voting} />}
      {voting.state === "open" && (
        <p className="text-muted">
          {battle.totalRounds > 1
            ? t("One free vote each round. It's final, and you get a receipt.")
            : t("One free vote. It's final, and you get a receipt.")}
        </p>
      )}
      <Receipt battle={battle} />
      <div className="mt-auto flex flex-wrap gap-2 *:flex-1 translated:*:flex-auto">
        {(me || battle.rematchId) && <BattleActions battle={battle} />}
        {isDesktop && voting.state !== "open" && voting.state !== "watching" && (
          <NextBattleButton after={battle.id} />
        )}
        <ButtonLink to={`/battles?arena=${battle.arena}`} variant="soft">
          {t("More {arena} Battles", { arena: arena.noun })} <ArrowRight />
        </ButtonLink>
      </div>
    </Card>
  );
}
