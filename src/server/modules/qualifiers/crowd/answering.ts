// Stores picks and skips.
import { sql } from "kysely";
import { PAIR_LIMITS } from "../../../../contract/qualifiers/pair-limits.ts";
import { msg } from "../../../../contract/words.ts";
import { byPlace } from "../../../platform/batches.ts";
import { prepared, retryOnDeadlock, type Slots } from "../../../platform/database/index.ts";
import { badInput, conflict, notFound } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { TRACES, type Traces } from "../../battles/index.ts";
import { whileJudging } from "../judging-window.ts";
import { BARS, bar } from "./voters.ts";

/** A skip has no winner, and nothing that follows it here. */
export interface Answer extends Partial<Traces> {
  voterId: number;
  pairId: number;
  winnerId?: number;
  receipt?: string;
}

export const REFUSALS = {
  ...BARS,
  no_pair: () => notFound(msg("That pair wasn't dealt to you.")),
  already_answered: () =>
    conflict("already_answered", msg("You have answered that pair, and that is final.")),
  not_in_pair: () => badInput("not_in_pair", msg("That entry isn't in this pair.")).about("winnerUserId"),
  no_skips: () => conflict("no_skips", msg("You have no skips left. Pick the better of the two.")),
};
type Rejection = keyof typeof REFUSALS;

const COLUMNS = ["voterId", "pairId", "winnerId", "receipt", ...TRACES] as const;
type Columns = { [Name in (typeof COLUMNS)[number]]: (Answer[Name] | null)[] } & { id: number };

const judgeAndStore = prepared(
  (_db, sent: Slots<Columns>) => sql<{ place: number; rejection: Rejection }>`
    with judged as materialized (
      select answer.*, pair.turn, coalesce(${bar}, case
        when pair.id is null then 'no_pair'
        when not pair.is_open then 'already_answered'
        when answer.winner_id not in (pair.first_id, pair.second_id) then 'not_in_pair'
        when answer.winner_id is null and ${sql.lit(PAIR_LIMITS.skips)} <= (
          select count(*) from qualifier_pairs
          where voter_id = voter.id and tournament_id = tournaments.id and is_skipped
        ) then 'no_skips'
      end) as rejection
      from unnest(
        ${sent.voterId}::int[], ${sent.pairId}::int[], ${sent.winnerId}::int[],
        ${sent.receipt}::text[], ${sent.networkHash}::text[], ${sent.deviceHash}::text[],
        ${sent.blockHash}::text[], ${sent.agentHash}::text[]
      ) with ordinality as answer (
        voter_id, pair_id, winner_id, receipt, network_hash, device_hash, block_hash, agent_hash, place
      )
      join tournaments on tournaments.id = ${sent.id}
      join users voter on voter.id = answer.voter_id
      left join lateral (
        select id, turn, first_id, second_id, winner_id is null and not is_skipped as is_open from qualifier_pairs
        where voter_id = voter.id and tournament_id = tournaments.id and id = answer.pair_id limit 1
      ) pair on true
    ),
    stored as (
      update qualifier_pairs pair
      set winner_id = judged.winner_id, is_skipped = judged.winner_id is null, receipt = judged.receipt,
        answered_at = site_now(), network_hash = judged.network_hash, device_hash = judged.device_hash,
        block_hash = judged.block_hash, agent_hash = judged.agent_hash
      from judged
      where rejection is null and pair.winner_id is null and not is_skipped
        and (pair.voter_id, pair.tournament_id, pair.turn) = (judged.voter_id, ${sent.id}, judged.turn)
      returning place
    ),
    traced as (insert into traced_qualifiers values (${sent.id}) on conflict do nothing)
    select place::int, coalesce(rejection, 'already_answered') as rejection
    from judged where place not in (select place from stored)`,
);

/** Returns each answer's rejection, or null once it is on disk. */
export async function writeAnswers(platform: Platform, id: number, answers: Answer[]) {
  const columns = Object.fromEntries(
    COLUMNS.map((name) => [name, answers.map((answer) => answer[name] ?? null)]),
  );
  const rejected = await retryOnDeadlock(() =>
    whileJudging(platform, id, (tx) => judgeAndStore(tx, { ...columns, id } as Columns)),
  );
  return byPlace(answers, rejected, ({ rejection }) => rejection);
}
