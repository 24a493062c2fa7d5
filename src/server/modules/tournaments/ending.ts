import { sql } from "kysely";
import { type Db, now } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { dropGrant } from "../media/index.ts";
import { notifyAudience } from "./news.ts";
import { dropClaims } from "./places.ts";
import { finalPlacings } from "./rules/placings.ts";
import { regrantClips } from "./sealing.ts";
import { type Final, settleStakes } from "./stakes.ts";
import { clipUse, type TournamentState } from "./state.ts";

async function writePlacings(tx: Db, { id, stages }: TournamentState): Promise<void> {
  const placings = finalPlacings(stages.map(({ standings }) => standings));
  await sql`
    update tournament_entrants set place = placed.place
    from unnest(${placings.map(({ userId }) => userId)}::int[], ${placings.map(({ place }) => place)}::int[]) as placed (user_id, place)
    where tournament_id = ${id} and tournament_entrants.user_id = placed.user_id`.execute(tx);
}

/** With no final it is cancelled. */
export async function endTournament(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  final: Final | null,
  cancelledBy?: number,
) {
  const { id, members } = tournament;
  const status = final ? "completed" : "cancelled";
  await tx
    .updateTable("tournaments")
    .set({ status, winnerUserId: final?.championId, endedAt: now, pausedAt: null })
    .where("id", "=", id)
    .execute();
  if (final) await writePlacings(tx, tournament);
  await settleStakes(platform, tx, tournament, final);
  await dropClaims(tx, id);
  await regrantClips(tx, { ...tournament, status });
  await dropGrant(tx, ...members.map(({ userId }) => clipUse(id, userId)));

  const ending = final
    ? ({ event: "champion", userId: final.championId } as const)
    : ({ event: "no_champion" } as const);
  await notifyAudience(
    platform,
    tx,
    tournament,
    { ...ending, source: `end:${final?.championId ?? 0}`, isCorrectable: true },
    { except: cancelledBy },
  );
}
