-- For a battle that was made for one person to wait in.
alter table battles
  -- It becomes the start time once both seats are taken. Sooner, it would cancel the battle of someone still alone.
  add earliest_start timestamptz,
  add ends_when_empty boolean not null default false;

update battles set earliest_start = challenges.starts_at, ends_when_empty = true
from challenge_battles join challenges on challenges.id = challenge_id
where battles.id = battle_id and battles.status = 'open';

select graphile_worker.add_job('battles:advance', json_build_object('battleId', id))
from battles where ends_when_empty and not exists (select from entries where battle_id = battles.id);
