import { sql } from "kysely";
import type { Vote } from "../../../../contract/api/battles.ts";
import { GUEST_LIMITS } from "../../../../contract/battles.ts";
import { byPlace } from "../../../platform/batches.ts";
import { type Db, prepared, retryOnDeadlock, type Slots } from "../../../platform/database/index.ts";
import { TRACES, type Traces } from "./traces.ts";

export interface Ballot extends Pick<Vote, "battleId" | "entryId" | "voteType" | "round">, Traces {
  /** Null for a guest. */
  userId: number | null;
  /** Set where the battle admits guests. */
  browserId: string | null;
  receipt: string;
  /** The round that the voter's pass is for, and when it may be used. */
  watchedRound?: number;
  watchedAt?: string;
  /** The room that the voter has a ticket for, and when that runs out. */
  room?: string;
  ticketEndsAt?: string;
}

export type Rejection =
  | "no_battle"
  | "locked"
  | "members_only"
  | "no_entry"
  | "suspended"
  | "involved"
  | "voting_closed"
  | "wrong_round"
  | "email_not_verified"
  | "account_too_new"
  | "not_watched"
  | "not_in_room"
  | "network_full"
  | "already_voted";

const PER_NETWORK = GUEST_LIMITS.perNetwork;

const COLUMNS = [
  "battleId",
  "userId",
  "round",
  "entryId",
  "voteType",
  "receipt",
  ...TRACES,
  "watchedRound",
  "watchedAt",
  "browserId",
  "room",
  "ticketEndsAt",
] as const;

type Columns = { [Name in (typeof COLUMNS)[number]]: (Ballot[Name] | null)[] };

/**
 * How a batch takes the share lock of its `named` battles. Closing a window then waits for this batch, and
 * the batch sees any close that came first. PostgreSQL grants a row's share lock ahead of a waiting writer, so
 * the batch first takes a shared advisory lock, which does queue behind `lockBattle`.
 */
const LOCKING = {
  wait: {
    advisoryLock: sql`select id, case when status = 'live' then pg_advisory_xact_lock_shared(hashtext('battle'), id) end from named`,
    rowLock: sql`for share`,
  },
  skip: {
    advisoryLock: sql`select id from named where pg_try_advisory_xact_lock_shared(hashtext('battle'), id)`,
    rowLock: sql`for share skip locked`,
  },
};

/** What to do about a battle that is being changed. The ballots of a skipped one come back as `locked`. */
export type IfLocked = keyof typeof LOCKING;

/** Rows are locked and written in key order, or two processes' batches would deadlock. */
function judgeAndStore(sent: Slots<Columns>, ifLocked: IfLocked) {
  const { advisoryLock, rowLock } = LOCKING[ifLocked];
  return sql<{ place: number; rejection: Rejection }>`
    with ballot as (
      select * from unnest(
        ${sent.battleId}::int[], ${sent.userId}::int[], ${sent.round}::int[], ${sent.entryId}::int[],
        ${sent.voteType}::text[], ${sent.receipt}::text[], ${sent.networkHash}::text[], ${sent.deviceHash}::text[],
        ${sent.watchedRound}::int[], ${sent.watchedAt}::timestamptz[], ${sent.browserId}::uuid[],
        ${sent.room}::text[], ${sent.ticketEndsAt}::timestamptz[], ${sent.blockHash}::text[], ${sent.agentHash}::text[]
      ) with ordinality as sent (
        battle_id, user_id, round, entry_id, vote_type, receipt, network_hash, device_hash,
        watched_round, watched_at, browser_id, room, ticket_ends_at, block_hash, agent_hash, place
      )
    ),
    named as materialized (
      select id, status from battles where id in (select battle_id from ballot) order by id
    ),
    admitted as materialized (${advisoryLock}),
    battle as materialized (
      select * from battles where id in (select id from admitted) order by id ${rowLock}
    ),
    judged as (
      select ballot.*, battle.current_round, battle.voters, voter.admission is distinct from 'admitted' as as_guest, case
        when battle.id is null then
          case when ballot.battle_id in (select id from named) then 'locked' else 'no_battle' end
        when battle.voters = 'members' and voter.admission is distinct from 'admitted' then 'members_only'
        when entry.id is null then 'no_entry'
        when voter.suspended_at is not null then 'suspended'
        when voter.id = battle.host_id or voter.id = any(battle.insider_ids)
          or exists (select from entries where battle_id = battle.id and user_id = voter.id)
          or exists (select from judges where battle_id = battle.id and user_id = voter.id) then 'involved'
        when battle.status <> 'live' then 'voting_closed'
        when ballot.round <> battle.current_round then 'wrong_round'
        -- The second clock costs a read, which a vote in an open window never reaches.
        when battle.round_ends_at <= site_now() and battle.round_ends_at <= contest_now() then 'voting_closed'
        when battle.voters = 'room'
          and (ballot.room = coalesce(battle.room, 'battle:' || battle.id) and ticket_ends_at > site_now()) is not true
          then 'not_in_room'
        when battle.require_verified_email and not voter.email_verified then 'email_not_verified'
        when battle.require_older_account and voter.created_at >= battle.created_at then 'account_too_new'
        when battle.require_watching and (watched_at <= site_now() and not exists (
          select from entry_clips join entries on entries.id = entry_id
          where battle_id = battle.id and round = battle.current_round and round > watched_round
        )) is not true then 'not_watched'
      end as rejection
      from ballot
      left join battle on battle.id = ballot.battle_id
      left join entries entry on entry.id = ballot.entry_id and entry.battle_id = ballot.battle_id
      left join users voter on voter.id = ballot.user_id
    ),
    newcomer as (
      select * from judged where as_guest and rejection is null and not exists (
        select from votes where browser_id = judged.browser_id and battle_id = judged.battle_id and round = current_round
      )
    ),
    network as (
      select battle_id, network_hash, array_agg(place order by place) as places,
        case voters when 'room' then ${sql.lit(PER_NETWORK.room)} else ${sql.lit(PER_NETWORK.anyone)} end - (
          select count(*) from votes
          where battle_id = newcomer.battle_id and round = current_round and network_hash = newcomer.network_hash
        ) as room_left
      from newcomer group by battle_id, current_round, voters, network_hash
    ),
    crowded_out as (select unnest(places[greatest(room_left, 0) + 1:]) as place from network),
    stored as (
      insert into votes (
        battle_id, user_id, browser_id, as_guest, round, entry_id, vote_type, receipt,
        network_hash, block_hash, device_hash, agent_hash
      )
      select battle_id, user_id, case when voters <> 'members' then browser_id end, as_guest, current_round,
        entry_id, vote_type, receipt, network_hash, block_hash, device_hash, agent_hash
      from judged
      where rejection is null and place not in (select place from crowded_out)
      order by battle_id, user_id, browser_id, place
      on conflict do nothing
      returning entry_id, round, receipt, as_guest
    ),
    counted as (
      insert into tallies (entry_id, round, votes, guest_votes)
      select entry_id, round, count(*), count(*) filter (where as_guest)
      from stored group by entry_id, round order by entry_id, round
      on conflict (entry_id, round) do update
        set votes = tallies.votes + excluded.votes, guest_votes = tallies.guest_votes + excluded.guest_votes
    )
    select place::int, case
      when rejection is not null then rejection
      when place in (select place from crowded_out) then 'network_full'
      else 'already_voted'
    end as rejection
    from judged where receipt not in (select receipt from stored)`;
}

const STATEMENTS = {
  wait: prepared((_db, sent: Slots<Columns>) => judgeAndStore(sent, "wait")),
  skip: prepared((_db, sent: Slots<Columns>) => judgeAndStore(sent, "skip")),
};

/** Judges, stores and counts a batch in one statement, and returns each ballot's rejection or null. */
export async function writeBallots(
  db: Db,
  ballots: Ballot[],
  ifLocked: IfLocked,
): Promise<(Rejection | null)[]> {
  const columns = Object.fromEntries(
    COLUMNS.map((name) => [name, ballots.map((ballot) => ballot[name] ?? null)]),
  );
  // Deleting an account locks its row and its battles in another order, which must not fail a whole batch.
  const rejected = await retryOnDeadlock(() => STATEMENTS[ifLocked](db, columns as Columns));
  return byPlace(ballots, rejected, ({ rejection }) => rejection);
}
