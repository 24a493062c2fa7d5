create table comments (
  id integer generated always as identity primary key,
  subject_kind text not null,
  subject_id integer not null,
  parent_id integer references comments on delete cascade,
  user_id integer not null references users,
  content text not null,
  likes integer not null default 0 check (likes >= 0),
  created_at timestamptz not null default site_now()
);
create index on comments (subject_kind, subject_id, id);
create index on comments (user_id, id);
create index on comments (parent_id) where parent_id is not null;

create table comment_likes (
  comment_id integer not null references comments on delete cascade,
  user_id integer not null references users,
  primary key (comment_id, user_id)
);
