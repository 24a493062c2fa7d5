import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { rewordBattle, type Words } from "../battles/index.ts";
import { signalNotified } from "../notifications/index.ts";
import { wordsOfMatch } from "./matches.ts";
import type { TournamentState } from "./state.ts";

/** Its matches carry its title and description, so theirs change too. */
export async function rewordTournament(
  platform: Platform,
  tx: Db,
  { id, stages }: TournamentState,
  words: Words,
) {
  await tx.updateTable("tournaments").set(words).where("id", "=", id).execute();
  await signalNotified(platform, tx, `tournament:${id}`);
  for (const { match, label } of stages.flatMap(({ pairings }) => pairings)) {
    if (match?.battleId) await rewordBattle(platform, tx, match.battleId, wordsOfMatch(words, label));
  }
}
