alter table battles
  add entry_fee integer not null default 0 check (entry_fee = 0 or entry_fee between 500 and 50000),
  -- The host asked for a review although nothing is at stake.
  add review boolean not null default false,
  add review_seconds integer not null default 86400 check (review_seconds > 0),
  add review_ends_at timestamptz check (status <> 'review' or review_ends_at is not null),
  add bonus_entry_id integer,
  add foreign key (id, bonus_entry_id) references entries (battle_id, id);

alter table entries
  add accepted boolean not null default false,
  add disqualified boolean not null default false check (forfeited or not disqualified);

-- An entrant may dispute once. It holds settlement until it is closed or runs out.
create table disputes (
  entry_id integer primary key references entries on delete cascade,
  reason text not null,
  created_at timestamptz not null default site_now(),
  holds_until timestamptz
);

-- What moderators did to a battle, and why. It is public.
create table rulings (
  id integer generated always as identity primary key,
  battle_id integer not null references battles on delete cascade,
  moderator_id integer not null references users,
  involved boolean not null,
  action text not null,
  entry_id integer references entries on delete set null,
  reason text not null,
  created_at timestamptz not null default site_now()
);
create index on rulings (battle_id);

-- How many of a challenge's battles carry its prize, which bounds what it can cost the treasury.
alter table challenges add prize_count integer not null default 10 check (prize_count > 0);
