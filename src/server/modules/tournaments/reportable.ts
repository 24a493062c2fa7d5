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
      changeTournament(platform, db, id, async (tx, { matches, rounds }) => {
        await tx.updateTable("tournaments").set(words).where("id", "=", id).execute();
        await signalNotified(platform, tx, `tournament:${id}`);
        for (const { battleId, round } of matches) {
          if (battleId) await rewordBattle(platform, tx, battleId, wordsOfMatch(words, round, rounds));
        }
      }),
    findInvolved: async (db, id) => partiesTo(await loadTournament(db, id)),
    pathOf: (id) => `/tournaments/${id}`,
  });
