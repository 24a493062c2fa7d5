-- Search lists the most followed first. Counting each match's followers made it slower as the site grew.
alter table users add followers integer not null default 0;
update users set followers = counted.followers
from (select followee_id, count(*) as followers from follows group by followee_id) counted
where id = followee_id;
create index users_by_followers on users (followers desc, id desc) where kind <> 'audience';

create function count_followers() returns trigger language plpgsql as $$
begin
  update users set followers = users.followers + changed.times * case tg_op when 'INSERT' then 1 else -1 end
  from (select followee_id, count(*) as times from changed_follows group by followee_id) changed
  where id = followee_id;
  return null;
end $$;

create trigger count_new after insert on follows referencing new table as changed_follows
  for each statement execute function count_followers();
create trigger count_gone after delete on follows referencing old table as changed_follows
  for each statement execute function count_followers();
