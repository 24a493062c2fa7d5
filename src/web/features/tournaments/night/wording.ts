import type { Night, StagedMatch } from "../../../../contract/api/tournaments-night.ts";
import { t } from "../../../../contract/words.ts";
import { isolated } from "../../battles/index.ts";

export const pairText = ({ performers: [first, second] }: StagedMatch) =>
  t("{first} vs {second}", { first: isolated(first?.displayName), second: isolated(second?.displayName) });

/** What there is to say between matches. */
export function intervalText({ status, winner, waiting: [next] }: Night): string {
  if (winner) return t("{name} is the champion", { name: isolated(winner.displayName) });
  if (status === "cancelled") return t("This tournament was cancelled");
  if (status === "completed") return t("This tournament has ended");
  return next ? t("Up next: {pair}", { pair: pairText(next) }) : t("No match is ready for the stage yet");
}

/** Who goes through, where the battle's own result doesn't say. */
export function throughText({ current }: Night, hasWinner: boolean): string | null {
  const through = current?.performers.find(({ id }) => id === current.winnerUserId);
  if (!through || hasWinner) return null;
  const name = isolated(through.displayName);
  return current?.decision === "draw"
    ? t("A draw. {name} goes through as the higher seed.", { name })
    : t("{name} goes through.", { name });
}
