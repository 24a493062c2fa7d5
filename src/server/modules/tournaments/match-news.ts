// What the two sides of a match are told, beyond what its battle tells them.
import { isTable } from "../../../contract/stages.ts";
import { UNJUDGED_HOURS } from "../../../contract/tournaments.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { notifyAudience } from "./news.ts";
import type { Decided } from "./rules/match.ts";
import { type OpenMatch, roundKey, timingOf } from "./state.ts";

/** Each notice is sent once, however often this runs. A new deadline is a new notice. */
export async function notifyWaitingSides(
  platform: Platform,
  tx: Db,
  { tournament, match, label, sides }: OpenMatch,
  now: Date,
) {
  const { startsAt, remindAt, clipsDueAt } = timingOf(tournament, tournament.stage, match);
  const idsOf = (withClip: boolean) =>
    sides.filter(({ hasClip }) => hasClip === withClip).map(({ userId }) => userId);
  if (startsAt > now) {
    const source = `round-${roundKey(match)}:${startsAt.getTime()}` as const;
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "match_set", ...label, at: startsAt.toISOString(), source },
      { named: idsOf(true) },
    );
  }
  const source =
    `${remindAt > now ? "due" : "last-call"}-${roundKey(match)}:${clipsDueAt.getTime()}` as const;
  await notifyAudience(
    platform,
    tx,
    tournament,
    { event: "clip_due", ...label, at: clipsDueAt.toISOString(), source },
    { named: idsOf(false) },
  );
}

export async function askOrganiser(
  platform: Platform,
  tx: Db,
  { tournament, match, label, sides }: OpenMatch,
) {
  const source = `unjudged:${Number(match.battleId)}` as const;
  const what = { source, ...label, match: match.slot + 1, hours: UNJUDGED_HOURS };
  await notifyAudience(platform, tx, tournament, { event: "reopen_match", ...what });
  await notifyAudience(
    platform,
    tx,
    tournament,
    { event: "match_unjudged", ...what },
    { named: sides.map(({ userId }) => userId) },
  );
}

export async function notifyOfDecision(
  platform: Platform,
  tx: Db,
  open: OpenMatch,
  { winner, decision }: Decided,
) {
  const { tournament, match, label, sides } = open;
  const { format } = tournament.stage.terms;
  // The battle itself has told them of a plain result.
  if (decision === "win" || (decision === "draw" && isTable(format))) return;
  const hasNoWinner = winner.hasForfeited || (decision === "both_forfeited" && isTable(format));
  const otherwise = hasNoWinner ? "forfeit" : "seeding";
  const ground = decision === "walkover" || decision === "forfeit" ? decision : otherwise;
  const result = { ...label, ground, source: `result:${roundKey(match)}` } as const;
  for (const { userId } of sides) {
    const hasWon = userId === winner.userId && !hasNoWinner;
    const what = label.part
      ? ({ event: "match_settled", hasWon } as const)
      : ({ event: hasWon ? "went_through" : "went_out" } as const);
    await notifyAudience(platform, tx, tournament, { ...what, ...result }, { named: [userId] });
  }
}
