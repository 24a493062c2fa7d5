// Who has a say in a qualifier. Guests have none, since clearing a cookie would deal them new pairs.
import { sql } from "kysely";
import { msg } from "../../../../contract/words.ts";
import { forbidden } from "../../../platform/errors.ts";

export const BARS = {
  suspended: () => forbidden("suspended", msg("A suspended account can't vote.")),
  involved: () => forbidden("involved", msg("A tournament's organisers and judges can't judge its pairs.")),
  in_crew: () => forbidden("involved", msg("A crew's members can't judge the pairs of its tournament.")),
  email_not_verified: () =>
    forbidden("email_not_verified", msg("This tournament takes votes only from verified emails.")),
  account_too_new: () =>
    forbidden("account_too_new", msg("This tournament takes votes only from accounts older than itself.")),
};
export type Bar = keyof typeof BARS;

/** For a query with `tournaments` and `voter`. */
export const bar = sql<Bar | null>`case
  when voter.suspended_at is not null then 'suspended'
  when voter.id = any(host_id || cohost_ids || judge_ids || qualifier_judge_ids) then 'involved'
  when exists (
    select from tournament_entrants crew
    where crew.tournament_id = tournaments.id and crew_ids <> '{}' and crew_ids @> array[voter.id]
  ) then 'in_crew'
  when (match_terms->'requireVerifiedEmail') = 'true' and not voter.email_verified then 'email_not_verified'
  when (match_terms->'requireOlderAccount') = 'true' and voter.created_at >= tournaments.created_at
    then 'account_too_new'
end`;
