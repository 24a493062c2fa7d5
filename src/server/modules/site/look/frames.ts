// Frames of the site's own clips, to stand in for the stock art.
import { sql } from "kysely";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Frame } from "../../../../contract/api/site-look.ts";
import type { Db } from "../../../platform/database/index.ts";
import { isSuspended } from "../../accounts/index.ts";
import { battleFacts, entryFacts, viewBattles } from "../../battles/index.ts";

/** An arena none of whose last few winners can be shown keeps its stock art. */
const WINS_TRIED = 3;

async function latestWins(db: Db): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select win.id from arenas cross join lateral (
      select battle.id, battle.ended_at
      from ${battleFacts} battle join ${entryFacts} entry on entry.battle_id = battle.id
      where battle.arena = arenas.slug and battle.status = 'completed' and battle.outcome = 'win'
        and entry.result = 'win' and not ${isSuspended(sql.ref("entry.userId"))}
      order by battle.ended_at desc limit ${WINS_TRIED}
    ) win
    order by win.ended_at desc, win.id desc`.execute(db);
  return rows.map(({ id }) => id);
}

/** A result that is held or was overruled has no winner to show. */
function winnersPoster({ entries, winnerEntryId, heldUntil, overruled }: Battle): string | null {
  if (heldUntil || overruled) return null;
  return entries.find(({ id }) => id === winnerEntryId)?.posterUrl ?? null;
}

/** Each arena's latest winner. Read as a guest, so that no sealed or removed clip gets in. */
export async function listFrames(db: Db): Promise<Frame[]> {
  const frames = new Map<string, Frame>();
  for (const battle of await viewBattles(db, await latestWins(db), null)) {
    const [{ arena }, url] = [battle, winnersPoster(battle)];
    if (url && !frames.has(arena)) frames.set(arena, { arena, url });
  }
  return [...frames.values()];
}
