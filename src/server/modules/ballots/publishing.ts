import { sql } from "kysely";
import { BallotCount } from "../../../contract/ballots/count.ts";
import { type Ballot, LIST_FORMAT, type UnlabelledHead } from "../../../contract/ballots/shapes.ts";
import { hashOf, type Signer } from "../../../contract/ballots/signing.ts";
import { inBatches } from "../../platform/batches.ts";
import type { Db } from "../../platform/database/index.ts";
import { errorCode } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { ballotsUpTo, type ListFacts, loadListFacts } from "../battles/index.ts";
import { findList } from "./stored.ts";
import type { StoredList } from "./tables.ts";

const BALLOTS_PER_PAGE = 2_000;
const MAX_WAITING = 1_000;
/** Another process wrote the same revision first, or the battle changed under the snapshot. */
const OVERTAKEN = ["23505", "40001"];

/** The latest revision, and the facts for the next if one is due. */
async function loadState(db: Db, battleId: number) {
  const facts = await loadListFacts(db, battleId);
  const latest = await findList(db, battleId);
  const isDue = facts && (latest ? latest.basis !== facts.basis : facts.stated.endedRounds > 0);
  return { latest, due: isDue ? facts : null };
}

async function writePages(tx: Db, { battleId, endedRounds }: ListFacts["stated"], revision: number) {
  await sql`
    declare listed no scroll cursor for ${ballotsUpTo(battleId, endedRounds)}`.execute(tx);
  const count = new BallotCount();
  for (let page = 0; ; page++) {
    const { rows } = await sql<Ballot>`fetch ${sql.lit(BALLOTS_PER_PAGE)} from listed`.execute(tx);
    if (rows.length === 0) return count;
    for (const ballot of rows) count.add(ballot);
    const ballots = rows.map((ballot) => JSON.stringify(ballot)).join(",\n");
    await tx.insertInto("ballotPages").values({ battleId, revision, page, ballots }).execute();
  }
}

async function writeRevision(tx: Db, battleId: number, site: string, signer: Signer): Promise<void> {
  const { latest, due } = await loadState(tx, battleId);
  if (!due) return;
  const revision = (latest?.revision ?? 0) + 1;
  const count = await writePages(tx, due.stated, revision);
  const head: UnlabelledHead = signer.sign({
    format: LIST_FORMAT,
    site,
    revision,
    previousHash: latest ? hashOf(JSON.parse(latest.head)) : null,
    ...due.stated,
    tally: count.tally(due.stated),
    ballotsHash: count.hash(),
  });
  await tx
    .insertInto("ballotLists")
    .values({ battleId, revision, basis: due.basis, head: JSON.stringify(head) })
    .execute();
}

/** Publishes a revision if one is due, and returns the latest. */
export type PublishDue = (battleId: number) => Promise<StoredList | undefined>;

export function createPublisher({ db, publicUrl }: Platform, signer: Signer): PublishDue {
  // A crowd that asks at the final whistle waits for one writing, and all battles share one connection.
  const writing = new Map<number, Promise<void>>();

  // A snapshot instead of the battle's lock, so that the next round's votes never wait.
  const write = (battleId: number) =>
    db
      .transaction()
      .setIsolationLevel("repeatable read")
      .execute((tx) => writeRevision(tx, battleId, publicUrl, signer));
  const writeInTurn = inBatches({
    run: (battleIds: number[]) => Promise.all(battleIds.map(write)),
    maxBatch: 1,
    maxWaiting: MAX_WAITING,
  });

  async function publish(battleId: number): Promise<void> {
    try {
      await writeInTurn(battleId);
    } catch (error) {
      if (!OVERTAKEN.includes(errorCode(error) ?? "")) throw error;
    } finally {
      writing.delete(battleId);
    }
  }

  return async function publishDue(battleId) {
    const { latest, due } = await loadState(db, battleId);
    if (!due) return latest;
    if (!writing.has(battleId)) writing.set(battleId, publish(battleId));
    await writing.get(battleId);
    return publishDue(battleId);
  };
}
