-- Which votes a ruling voided or restored. Their reason no longer tells, since a voiding can be undone.
alter table rulings add group_key text, add vote_count integer not null default 0;
update rulings set vote_count = (
  select count(*) from votes where battle_id = rulings.battle_id and void_reason = rulings.reason
) where action = 'void';
