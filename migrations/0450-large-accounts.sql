-- A follow adds a row here, where it used to wait its turn to rewrite the account's. A job folds them into the count.
create table follower_changes (
  followee_id integer not null,
  change integer not null
);
create index on follower_changes (followee_id);

create or replace function count_followers() returns trigger language plpgsql as $$
begin
  insert into follower_changes
  select followee_id, count(*) * case tg_op when 'INSERT' then 1 else -1 end from changed_follows group by followee_id;
  return null;
end $$;

-- For a search by one letter, which the trigram index answers with every name that starts so.
create index users_with_initials on users (popularity desc, id desc)
  where kind <> 'audience' and words ~ '(?:^|[ #@._''-])[a-z0-9](?:$|[ #@._''-])';

-- A page of the inbox walks back from its place, and then reads only its own groups.
create index notifications_newest on notifications (user_id, id) where shown;
create index notifications_in_group on notifications (user_id, group_key, coalesce(read_at, 'infinity'), id) where shown;
