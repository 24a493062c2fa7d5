import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Night, StagedMatch } from "../../../../contract/api/tournaments-night.ts";
import { isBeforeStart } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { isolated, nameOf, winnerOf } from "../../battles/index.ts";

export function pairText({ performers }: StagedMatch): string {
  const [first, second] = performers.map((performer) => nameOf({ entries: performers }, performer));
  return t("{first} vs {second}", { first: isolated(first), second: isolated(second) });
}

/** What there is to say between matches. */
export function intervalText({ status, winner, pausedAt, waiting: [next], isHeld }: Night): string {
  if (winner) return t("{name} is the champion", { name: isolated(winner.displayName) });
  if (status === "cancelled") return t("This tournament was cancelled");
  if (status === "completed") return t("This tournament has ended");
  if (pausedAt) return t("The tournament is paused");
  if (next) return t("Up next: {pair}", { pair: pairText(next) });
  return isHeld
    ? t("A result is on hold while a moderator checks some votes")
    : t("No match is ready for the stage yet");
}

/** What the battle itself doesn't say: why it waits, or who goes through. */
export function matchNote({ current, pausedAt }: Night, battle: Battle): string | null {
  if (pausedAt && isBeforeStart(battle.status)) return t("The tournament is paused");
  if (battle.cancelReason === "no_votes" && !current?.decision)
    return t("Nobody voted, so the match waits for an organiser.");
  const through = current?.performers.find(({ id }) => id === current.winnerUserId);
  if (!through || battle.overruled || winnerOf(battle)?.userId === through.id) return null;
  const name = isolated(nameOf({ entries: current?.performers ?? [] }, through));
  return current?.decision === "draw"
    ? t("A draw. {name} goes through as the higher seed.", { name })
    : t("{name} goes through.", { name });
}
