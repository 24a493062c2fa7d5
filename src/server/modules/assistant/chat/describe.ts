// Each reads the same view as the thing's own page, so it can't tell what that hides.
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { TournamentSummary } from "../../../../contract/api/tournaments.ts";
import { currentLanguage, t } from "../../../../contract/words.ts";

export const listOf = (items: string[]) => new Intl.ListFormat(currentLanguage()).format(items);

function describeLive({
  title,
  entries,
  rounds,
  totalVotes: votes,
  totalRounds,
  currentRound: round,
}: Battle): string {
  const opening =
    totalRounds > 1
      ? t(
          "“{title}” is live in round {round} of {totalRounds}, with {votes, plural, one {# vote} other {# votes}}.",
          { title, round, totalRounds, votes },
        )
      : t("“{title}” is live, with {votes, plural, one {# vote} other {# votes}}.", { title, votes });
  if (rounds.at(-1)?.split) {
    const scores = entries.map(({ displayName: name, votes }) =>
      t("{name} has {votes, number}", { name, votes: votes ?? 0 }),
    );
    return `${opening} ${listOf(scores)}.`;
  }
  const hidden =
    totalRounds > 1
      ? t("The score is hidden until the round ends.")
      : t("The score is hidden until voting ends.");
  const won = entries.map(({ displayName, roundsWon }) => `${displayName} ${roundsWon}`).join(", ");
  return [opening, hidden, ...(round > 1 ? [t("Rounds won: {won}.", { won })] : [])].join(" ");
}

function describeResult({
  title,
  status,
  entries,
  winnerEntryId,
  overruled,
  heldUntil,
  revealed,
}: Battle): string {
  if (heldUntil)
    return t("“{title}” is on hold until a moderator has checked some votes that would decide it.", {
      title,
    });
  if (revealed !== null) return t("The result of “{title}” is being revealed.", { title });
  const name = entries.find(
    ({ id }) => id === (overruled ? overruled.winnerEntryId : winnerEntryId),
  )?.displayName;
  if (status === "review")
    return name
      ? t("“{title}” is in final judging. For now the winner is {name}.", { title, name })
      : t("“{title}” is in final judging. For now it is a draw.", { title });
  return name
    ? t("“{title}” ended in a win for {name}.", { title, name })
    : t("“{title}” ended in a draw.", { title });
}

export function describeBattle(battle: Battle): string {
  const { title, status, entries, revealed } = battle;
  if (status === "cancelled") return t("“{title}” was cancelled.", { title });
  if (status === "scheduled") return t("“{title}” is ready, and waiting for its start time.", { title });
  if (status === "open")
    return entries.length < 2
      ? t("“{title}” still needs a creator.", { title })
      : t("“{title}” is waiting for its clips.", { title });
  return status === "live" && revealed === null ? describeLive(battle) : describeResult(battle);
}

export function describeTournament({ title, status, winner, entered }: TournamentSummary): string {
  if (winner) return t("{name} won the tournament “{title}”.", { title, name: winner.displayName });
  if (status === "completed") return t("The tournament “{title}” ended with no champion.", { title });
  return status === "open"
    ? t(
        "The tournament “{title}” is taking entries, and has {entered, plural, one {# entrant} other {# entrants}}.",
        { title, entered },
      )
    : t("The tournament “{title}” has no champion yet.", { title });
}
