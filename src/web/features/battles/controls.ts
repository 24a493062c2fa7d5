// What the voice assistant may do in a battle. It votes through the same `Voting` as the buttons.
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { Side } from "../../../contract/battles.ts";
import { t } from "../../../contract/words.ts";
import type { Controls } from "../../lib/controls.ts";
import { useMe } from "../accounts/index.ts";
import type { Listening } from "./hearing/use-playback.ts";
import { nameOf } from "./names.ts";
import { entryOn } from "./sides.ts";
import type { Voting } from "./use-voting.ts";

const REFUSALS: Record<Exclude<Voting["state"], "open">, string> = {
  closed: t("Voting isn't open in this battle."),
  involved: t("The host, the entrants and the judges don't vote."),
  sending: t("Your vote is on its way."),
  voted: t("You have already voted, and a vote is final."),
  watching: t("Watch both clips first. Voting unlocks once they have played."),
};

export function useProposeVote(battle: Battle, voting: Voting): Controls["proposeVote"] {
  const me = useMe();

  function cast(side: Side, name: string): Promise<string> {
    return new Promise((resolve) => {
      voting.vote(side, undefined, (failure) =>
        resolve(failure ?? t("Your vote for {name} is in.", { name })),
      );
      if (!me) resolve(t("Join or sign in, and your vote for {name} is cast straight away.", { name }));
    });
  }

  return (side) => {
    if (voting.state !== "open") return { refusal: REFUSALS[voting.state] };
    const entry = entryOn(battle, side);
    if (!entry) return { refusal: REFUSALS.closed };
    const { title, currentRound: round } = battle;
    const name = nameOf(battle, entry);
    return {
      key: `${battle.id}:${battle.currentRound}:${entry.id}`,
      question:
        battle.totalRounds > 1
          ? t(
              "Vote for {name}, on the {side, select, left {left} other {right}}, in round {round} of {title}?",
              { name, side, round, title },
            )
          : t("Vote for {name}, on the {side, select, left {left} other {right}}, in {title}?", {
              name,
              side,
              title,
            }),
      cast: () => cast(side, name),
    };
  };
}

export function soundControl({ setSound }: Listening): Controls["setMuted"] {
  return (isMuted) => setSound(!isMuted);
}
