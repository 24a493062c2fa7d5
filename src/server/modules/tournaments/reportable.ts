import type { Platform } from "../../platform/platform.ts";
import { reportableWords, rewordBattle } from "../battles/index.ts";
import { signalNotified } from "../notifications/index.ts";
import { partiesTo } from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { wordsOfMatch } from "./matches.ts";
import { loadTournament } from "./state.ts";

/** Its matches carry its title and description, so theirs change too. */
export const reportableTournament = (platform: Platform) =>
  reportableWords({
    find: (db, id) =>
      db
        .selectFrom("tournaments")
        .select(["hostId", "title", "titlePhrase", "description"])
        .where("id", "=", id)
        .executeTakeFirst(),
    reword: (db, id, words) =>
      changeTournament(platform, db, id, async (tx, { stages }) => {
        await tx.updateTable("tournaments").set(words).where("id", "=", id).execute();
        await signalNotified(platform, tx, `tournament:${id}`);
        for (const { match, label } of stages.flatMap(({ pairings }) => pairings)) {
          if (match?.battleId) await rewordBattle(platform, tx, match.battleId, wordsOfMatch(words, label));
        }
      }),
    findInvolved: async (db, id) => partiesTo(await loadTournament(db, id)),
    pathOf: (id) => `/tournaments/${id}`,
  });
