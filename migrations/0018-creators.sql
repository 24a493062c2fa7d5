create table creator_agreements (
  user_id integer not null references users,
  version integer not null,
  influencer_name text not null check (influencer_name <> ''),
  business_name text not null,
  tax_id text not null check (tax_id ~ '^([0-9]{4})?$'),
  -- By the site's clock, whatever date the signer's device sent.
  signed_at timestamptz not null default site_now(),
  primary key (user_id, version)
);

create table creator_settings (
  user_id integer primary key references users,
  ticket_price integer not null check (ticket_price between 100 and 5000)
);

create table partnerships (
  id integer generated always as identity primary key,
  sponsor_id integer not null references users,
  creator_id integer not null references users check (creator_id <> sponsor_id),
  kind text not null check (kind in ('sponsorship', 'brand_partnership')),
  title text not null,
  brief text not null,
  amount integer not null check (amount > 0),
  request_key text not null,
  status text not null default 'offered'
    check (status in ('offered', 'accepted', 'delivered', 'paid', 'declined', 'withdrawn', 'expired')),
  -- One post earns for one partnership.
  post_id integer unique references posts on delete set null,
  created_at timestamptz not null default site_now(),
  -- When it next moves by itself. It is set for exactly as long as the credits are in escrow.
  due_at timestamptz check ((due_at is not null) = (status in ('offered', 'accepted', 'delivered'))),
  unique (sponsor_id, request_key)
);
create index on partnerships (creator_id, id);
create index on partnerships (due_at) where due_at is not null;

-- The most of a battle entry's clip that each person has seen.
create table entry_views (
  entry_id integer not null references entries on delete cascade,
  user_id integer not null references users,
  percent integer not null check (percent between 0 and 100),
  primary key (entry_id, user_id)
);

-- Set on a paid partnership, which is labelled with its sponsor from then on.
alter table posts add column sponsor_id integer references users;
