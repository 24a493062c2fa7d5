-- What a moderator removes keeps its row, so that it can be restored.
alter table posts add column removed boolean not null default false;
alter table stories add column removed boolean not null default false;
alter table messages add column removed boolean not null default false;
alter table entries add column removed boolean not null default false;
alter table streams add column removed boolean not null default false;
alter table tracks add column removed boolean not null default false;
alter table ads add column removed boolean not null default false;
alter table comments
  add column removed boolean not null default false,
  -- By the host of its battle.
  add column hidden boolean not null default false;

alter table media_grants
  drop constraint media_grants_audience_check,
  add check (audience in ('everyone', 'public', 'friends', 'private', 'admins', 'moderators', 'withheld'));

-- The reports of one thing, until a moderator closes them together.
create table report_cases (
  id integer generated always as identity primary key,
  kind text not null,
  -- No foreign key: a case outlives a thing that its author deletes.
  thing_id integer not null,
  author_id integer not null references users (present_id),
  outcome text check (outcome in ('dismiss', 'remove', 'warn', 'suspend')),
  closed_by integer references users,
  closing_reason text,
  closed_at timestamptz,
  check (num_nulls(outcome, closed_by, closing_reason, closed_at) in (0, 4))
);
create unique index on report_cases (kind, thing_id) where closed_at is null;
create index on report_cases (kind, thing_id, id);
create index on report_cases (author_id);
create index on report_cases (closed_at);

create table reports (
  id integer generated always as identity primary key,
  case_id integer not null references report_cases on delete cascade,
  -- Null for a match with a watched word.
  reporter_id integer references users,
  reason text not null,
  -- The thing as it was then.
  text text not null,
  media_ids integer[] not null,
  context text,
  path text,
  created_at timestamptz not null default site_now(),
  unique (case_id, reporter_id)
);
create index on reports (reporter_id, created_at);

create table decisions (
  id integer generated always as identity primary key,
  user_id integer not null references users (present_id),
  moderator_id integer not null references users,
  action text not null check (action in ('remove', 'warn', 'suspend')),
  reason text not null,
  case_id integer references report_cases check (case_id is not null or action <> 'remove'),
  -- What the thing's module needs to restore it. Null if its author had already deleted it.
  undo jsonb,
  ends_at timestamptz check (ends_at is null or action = 'suspend'),
  reversed_at timestamptz,
  created_at timestamptz not null default site_now()
);
create index on decisions (user_id, id);
create index on decisions (case_id);

create table appeals (
  decision_id integer primary key references decisions on delete cascade,
  text text not null,
  outcome text check (outcome in ('granted', 'denied')),
  answer text check ((answer is null) = (outcome is null)),
  created_at timestamptz not null default site_now()
);
create index on appeals (created_at) where outcome is null;

create table watched_words (
  id integer generated always as identity primary key,
  word text not null,
  -- The word as it is matched.
  folded text not null unique
);
