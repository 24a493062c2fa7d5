-- What ranked lists sort by: copies of running counts, refreshed at each start and every few minutes.
alter table posts add popularity integer not null default 0;
alter table users add popularity integer not null default 0;
alter table tracks add popularity integer not null default 0, add trend integer not null default 0;
alter table streams add popularity integer not null default 0;

drop index users_by_followers;
create index users_by_popularity on users (popularity desc, id desc) where kind <> 'audience';

-- Apart from battles, whose rows are locked for as long as votes keep coming.
create table battle_scores (
  battle_id integer primary key references battles on delete cascade,
  votes integer not null,
  watchers integer not null
);

-- On their author's profile, posts that aren't published yet come first.
create index posts_on_profile on posts (user_id, coalesce(published_at, 'infinity'), id);
