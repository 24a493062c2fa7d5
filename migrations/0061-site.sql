-- What admins choose in the browser. There is always exactly one row.
create table site_settings (
  is_the_row boolean primary key default true check (is_the_row),
  name text not null default 'Versus' check (name <> ''),
  sign_up text not null default 'open' check (sign_up in ('open', 'invitation', 'approval'))
);
insert into site_settings default values;

-- A page has no row until an admin writes it.
create table site_pages (
  slug text primary key check (slug in ('terms', 'privacy')),
  text text not null check (text <> ''),
  updated_at timestamptz not null default site_now()
);

create table promos (
  id integer generated always as identity primary key,
  position integer not null,
  battle_id integer unique references battles on delete cascade,
  media_id integer references media on delete cascade,
  title text,
  link text,
  -- A battle, or else a clip with its title and link.
  check (num_nonnulls(media_id, title, link) = case when battle_id is null then 3 else 0 end)
);

create table sign_up_invitations (
  id integer generated always as identity primary key,
  token_hash text not null unique,
  created_by integer not null references users,
  note text not null,
  max_uses integer not null check (max_uses > 0),
  uses integer not null default 0 check (uses between 0 and max_uses),
  expires_at timestamptz not null
);

alter table users add column admission text not null default 'admitted'
  check (admission in ('admitted', 'waiting', 'declined'));
create index users_not_admitted on users (admission) where admission <> 'admitted';

alter table feedback add column done boolean not null default false;

-- An admin can end any challenge, even an ongoing one, or one that has not begun.
alter table challenges
  drop constraint challenges_check,
  drop constraint challenges_check1,
  add check (deadline >= starts_at),
  add check (deadline is not null or time_limit = 'ongoing');
