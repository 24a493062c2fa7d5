import type { Battle } from "../../../../contract/api/battle-shapes.ts";

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

function describeLive({ entries, rounds, totalVotes, totalRounds, currentRound }: Battle): string {
  const round = totalRounds > 1 ? ` in round ${currentRound} of ${totalRounds}` : "";
  const opening = `is live${round}, with ${counted(totalVotes, "vote")}.`;
  if (rounds.at(-1)?.split) {
    const scores = entries.map(
      ({ displayName, votes }) => `${displayName} has ${votes?.toLocaleString("en-US")}`,
    );
    return `${opening} ${scores.join(" and ")}.`;
  }
  const hidden = `${opening} The split is hidden until ${round ? "the round" : "voting"} ends.`;
  if (currentRound === 1) return hidden;
  const won = entries.map(({ displayName, roundsWon }) => `${displayName} ${roundsWon}`);
  return `${hidden} Rounds won: ${won.join(", ")}.`;
}

function describeState(battle: Battle): string {
  const winner = battle.entries.find(({ id }) => id === battle.winnerEntryId);
  const result = winner ? `a win for ${winner.displayName}` : "a draw";
  switch (battle.status) {
    case "open":
      return battle.entries.length < 2 ? "still has a free seat." : "is waiting for its clips.";
    case "scheduled":
      return "is ready, and waiting for its start time.";
    case "live":
      return describeLive(battle);
    case "review":
      return battle.heldUntil
        ? "is on hold until a moderator has checked some votes that would decide it."
        : `is in final judging, provisionally ${result}.`;
    case "completed":
      return `ended in ${result}.`;
    case "cancelled":
      return "was cancelled.";
  }
}

/** It reads the same view as the battle's page, so it can't tell what that hides. */
export const describeBattle = (battle: Battle) => `“${battle.title}” ${describeState(battle)}`;
