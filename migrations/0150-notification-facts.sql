-- A notification holds ids and plain values, and is worded when it is read. The three columns of words
-- are set only on rows from earlier releases, where they win.
alter table notifications
  add column facts jsonb,
  alter column title drop not null,
  alter column detail drop not null,
  alter column path drop not null;

-- Posts and comments can be edited or hidden, so no copy of their words stays.
update notifications set facts = jsonb_build_object('event', kind), title = null, detail = null, path = null
where kind in ('like', 'comment', 'reply', 'mention');

-- These read as they did, but follow a later removal of the title or deletion of the winner.
update notifications set title = null from battles
where subject = 'battle:' || battles.id and notifications.title = battles.title;

update notifications set title = null from tournaments
where subject = 'tournament:' || tournaments.id and notifications.title = tournaments.title;

update notifications set detail = null, facts = jsonb_build_object(
  'event', case notifications.kind when 'battle_result' then 'won_by' else 'led_by' end, 'userId', users.id
)
from entries join users on users.id = entries.user_id
where subject = 'battle:' || entries.battle_id and notifications.kind in ('battle_result', 'battle_review')
  and detail = users.name || ' wins.';

update notifications set detail = null, facts = jsonb_build_object('event', 'champion', 'userId', winner_user_id)
from tournaments
where subject = 'tournament:' || tournaments.id and winner_user_id is not null and detail like '% is the champion.';

-- An IANA name, as the person's browser last gave it.
alter table users add column time_zone text;

-- What moderators wrote, which notifications now look up.
alter table decisions add column reversal_reason text;
alter table streams add column stop_reason text;

-- An invitee who took a seat and gave it up. `declined` is then set too.
alter table invitations add column withdrew boolean not null default false;

-- So that each host hears when the start time passes.
select graphile_worker.add_job(
  'tournaments:advance', json_build_object('tournamentId', id), job_key => 'tournaments:advance:' || id
)
from tournaments where ended_at is null and status <> 'running';
