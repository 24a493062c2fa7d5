import type { Platform } from "../../platform/platform.ts";
import { reportableWords, rewordBattle } from "../battles/index.ts";
import { retitleNotifications } from "../notifications/index.ts";
import { changeTournament } from "./life-cycle.ts";
import { wordsOfMatch } from "./matches.ts";

/** Its matches carry its title and description, so theirs change too. */
export const reportableTournament = (platform: Platform) =>
  reportableWords({
    find: (db, id) =>
      db
        .selectFrom("tournaments")
        .select(["hostId", "title", "description"])
        .where("id", "=", id)
        .executeTakeFirst(),
    reword: (db, id, words) =>
      changeTournament(platform, db, id, async (tx, { matches, rounds }) => {
        await tx.updateTable("tournaments").set(words).where("id", "=", id).execute();
        await retitleNotifications(platform, tx, `tournament:${id}`, words.title);
        for (const { battleId, round } of matches) {
          if (battleId) await rewordBattle(platform, tx, battleId, wordsOfMatch(words, round, rounds));
        }
      }),
    pathOf: (id) => `/tournaments/${id}`,
  });
