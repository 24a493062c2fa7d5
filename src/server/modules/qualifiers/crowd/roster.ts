// What a process keeps in order to deal: the entries' clips, and a dealer who knows how they stand so far.
// It may lag, because the database has the last word on who is dealt to, and on which entries.
import { sql } from "kysely";
import type { Pair } from "../../../../contract/api/qualifiers-pairs.ts";
import type { Db } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadMedia } from "../../media/index.ts";
import { shownEntries } from "../gallery.ts";
import { Dealer } from "./dealer.ts";
import { fitInSteps, loadPicks } from "./picks.ts";

const FRESH_MS = 2_000;
/** A large qualifier is refitted less often, so that it takes about a twentieth of the time at most. */
const REST_PER_WORK = 20;

export const dealableEntries = (db: Db, tournamentId: number) =>
  shownEntries(db).where("tournamentId", "=", tournamentId).where("state", "=", "entered");

export interface Roster {
  entries: Map<number, Pair["entries"][number]>;
  dealer: Dealer;
  staleAt: number;
}

async function loadRoster(db: Db, id: number): Promise<Roster> {
  const began = performance.now();
  const { field, cut } = await db
    .selectFrom("tournamentStages")
    .innerJoin("tournaments", "tournaments.id", "tournamentStages.tournamentId")
    .select(["field", sql<number | null>`(stages->0->>'advance')::int`.as("cut")])
    .where((eb) => eb.and({ tournamentId: id, stage: 0 }))
    .executeTakeFirstOrThrow();
  const rows = await dealableEntries(db, id).execute();
  const clips = await loadMedia(
    db,
    rows.map(({ clipId }) => clipId),
  );
  const entries = new Map(
    rows.map(({ userId, arrival, clipId }) => {
      const clip = clips.get(clipId);
      return [userId, { userId, entryId: arrival, mediaUrl: clip.url, clip }];
    }),
  );
  const fitted = await fitInSteps(await loadPicks(db, id), field);
  const dealer = new Dealer(
    fitted.filter(({ userId }) => entries.has(userId)),
    cut,
  );
  const ended = performance.now();
  return { entries, dealer, staleAt: ended + Math.max(FRESH_MS, (ended - began) * REST_PER_WORK) };
}

export function keepRoster({ db, log }: Platform, id: number) {
  let kept: Roster | undefined;
  let loading: Promise<Roster> | undefined;

  function reload(): Promise<Roster> {
    loading ??= loadRoster(db, id)
      .then((roster) => (kept = roster))
      .finally(() => {
        loading = undefined;
      });
    return loading;
  }

  return {
    reload,
    /** Only the first caller waits. */
    async current(): Promise<Roster> {
      if (!kept) return reload();
      if (!loading && kept.staleAt < performance.now())
        reload().catch((err) => log.warn({ err }, "a qualifier's roster was not renewed"));
      return kept;
    },
  };
}
