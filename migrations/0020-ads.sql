create table ads (
  id integer generated always as identity primary key,
  user_id integer not null references users,
  idempotency_key text not null,
  brand text not null,
  title text not null,
  description text not null,
  content text not null,
  call_to_action text not null,
  -- Only the demo's ads have a path of this site.
  target_url text not null check (target_url ~ '^(https?://|/[a-z])'),
  -- The file is swept some time after the ad is over.
  media_id integer references media on delete set null,
  status text not null default 'pending' check (status in ('pending', 'active', 'paused', 'ended', 'rejected')),
  approved_by integer references users,
  rejected_by integer references users,
  rejection_reason text,
  budget integer not null check (budget > 0),
  price_per_thousand integer not null check (price_per_thousand > 0),
  price_per_click integer not null check (price_per_click > 0),
  impressions integer not null default 0,
  clicks integer not null default 0,
  spent integer not null default 0,
  -- How much of `spent` has left the escrow for the site.
  released integer not null default 0,
  created_at timestamptz not null default site_now(),
  unique (user_id, idempotency_key),
  check (0 <= released and released <= spent and spent <= budget),
  check (status not in ('active', 'paused') or approved_by is not null),
  check ((status = 'rejected') = (rejection_reason is not null)),
  check (case when status in ('ended', 'rejected') then released = spent else media_id is not null end)
);
create index on ads (status);
create index on ads (media_id);

create table ad_days (
  ad_id integer not null references ads,
  day date not null,
  impressions integer not null default 0,
  clicks integer not null default 0,
  likes integer not null default 0 check (likes >= 0),
  shares integer not null default 0,
  spent integer not null default 0,
  primary key (ad_id, day)
);

-- What has been counted already. `viewer` is a keyed hash, never an account or an address.
create table ad_marks (
  ad_id integer not null references ads,
  kind text not null check (kind in ('impression', 'click', 'share', 'like')),
  viewer text not null,
  day date not null,
  -- An account's like stays while the ad does. The rest go once their day is over.
  is_lasting boolean not null,
  primary key (ad_id, kind, viewer)
);
create index on ad_marks (day) where not is_lasting;

-- Those who review an ad must see its file before anyone else does.
alter table media_grants
  drop constraint media_grants_audience_check,
  add check (audience in ('everyone', 'public', 'friends', 'private', 'admins'));
