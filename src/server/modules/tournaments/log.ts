// The public, signed log of what organisers do by hand.
import type { Selectable } from "kysely";
import {
  type Act,
  hashOfReason,
  LOG_FORMAT,
  PICK_RULINGS,
  type SignedAct,
  type SignedLog,
} from "../../../contract/acts.ts";
import type { Page } from "../../../contract/api/fields.ts";
import type { LoggedAct } from "../../../contract/api/tournaments-control.ts";
import { hashOf } from "../../../contract/ballots/signing.ts";
import { TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, desc, readClock, readPage } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadPeople } from "../accounts/index.ts";
import { siteSigner } from "../ballots/index.ts";
import type { Match } from "./state.ts";

const actsOf = (db: Db, tournamentId: number) =>
  db.selectFrom("tournamentActs").where("tournamentId", "=", tournamentId);

export const aboutMatch = ({ stage, round, slot, sides }: Match) => ({
  stage,
  round,
  slot,
  userIds: sides.filter((side) => side !== null),
});

interface Deed {
  actorId: number;
  act: Act;
  reason?: string;
}

/**
 * Or a full log would keep a co-host or a judge in office, or a pause going. Each undoes something that has a limit.
 * Nor may an organiser who fills it shut moderators out.
 */
const ALWAYS_LOGGED: Act["kind"][] = ["cohost_removed", "judges_removed", "resumed", ...PICK_RULINGS];

/** Call under the tournament's lock. Returns the act's hash. */
export async function logAct(
  platform: Platform,
  tx: Db,
  tournamentId: number,
  { actorId, act, reason = "" }: Deed,
): Promise<string> {
  const last = await actsOf(tx, tournamentId)
    .select(["signed", (eb) => eb.fn.countAll<number>().over().as("count")])
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  if (last && last.count >= TOURNAMENT_LIMITS.acts && !ALWAYS_LOGGED.includes(act.kind))
    throw conflict(
      "log_full",
      msg("A tournament's log holds at most {count, number} acts.", { count: TOURNAMENT_LIMITS.acts }),
    );
  const signed: SignedAct = siteSigner(platform.folder).sign({
    format: LOG_FORMAT,
    site: platform.publicUrl,
    tournamentId,
    previousHash: last ? hashOf(JSON.parse(last.signed)) : null,
    at: (await readClock(tx)).toISOString(),
    actorId,
    act,
    reasonHash: hashOfReason(reason),
  });
  await tx
    .insertInto("tournamentActs")
    .values({ tournamentId, actorId, signed: JSON.stringify(signed), reason })
    .execute();
  return hashOf(signed);
}

const open = ({ signed, reason, isReasonRemoved }: Selectable<Tables["tournamentActs"]>) => ({
  ...(JSON.parse(signed) as SignedAct),
  reason: (!isReasonRemoved && reason) || null,
});

export async function signedLog(db: Db, tournamentId: number): Promise<SignedLog> {
  return {
    format: LOG_FORMAT,
    acts: (await actsOf(db, tournamentId).selectAll().orderBy("id").execute()).map(open),
  };
}

const namedIn = (act: Act) => ("userIds" in act ? act.userIds : []);

export async function listActs(db: Db, tournamentId: number, page: Page): Promise<LoggedAct[]> {
  const acts = (await readPage(actsOf(db, tournamentId).selectAll(), page, [desc("id")])).map((row) => ({
    id: row.id,
    ...open(row),
  }));
  const people = await loadPeople(
    db,
    acts.flatMap(({ actorId, act }) => [actorId, ...namedIn(act)]),
  );
  return acts.map((logged) => ({
    ...logged,
    actor: people.get(logged.actorId),
    people: namedIn(logged.act).map((id) => people.get(id)),
  }));
}
