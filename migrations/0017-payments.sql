create table purchases (
  id integer generated always as identity primary key,
  -- Our name for it at the payment provider, and in the address that the buyer returns to.
  reference uuid not null unique,
  user_id integer not null references users,
  credits integer not null check (credits > 0),
  session_id text not null unique,
  status text not null default 'open' check (status in ('open', 'processing', 'paid', 'failed', 'expired')),
  -- The running total of its refunds and disputes.
  taken_back integer not null default 0 check (taken_back between 0 and credits),
  -- How many times that total has changed. It numbers the ledger's keys.
  adjustments integer not null default 0,
  created_at timestamptz not null default site_now(),
  check (status = 'paid' or taken_back = 0)
);
create index on purchases (user_id, id);
create index on purchases (created_at) where status in ('open', 'processing');

create table payout_accounts (
  user_id integer primary key references users,
  account_id text not null unique,
  status text not null default 'incomplete' check (status in ('incomplete', 'in_review', 'connected', 'rejected')),
  created_at timestamptz not null default site_now()
);

create table guardians (
  user_id integer primary key references users,
  guardian_id integer not null references users check (guardian_id <> user_id),
  -- The legal name that the guardian typed to consent. Null while they have only been asked.
  signed_name text,
  consented_at timestamptz,
  check ((signed_name is null) = (consented_at is null))
);
create index on guardians (guardian_id);

create table payouts (
  id integer generated always as identity primary key,
  -- The transfer's idempotency key and group. It is stored before the provider is first called, and never changes.
  reference text not null unique default gen_random_uuid(),
  user_id integer not null references users,
  request_key text not null,
  account_id text not null,
  -- Who consented, for a creator under 18. It outlasts the withdrawal of that consent.
  guardian_name text,
  credits integer not null,
  fee integer not null check (fee between 0 and credits),
  status text not null default 'pending' check (status in ('pending', 'paid', 'failed', 'reversed')),
  transfer_id text unique,
  -- The running total of the transfer's reversals, in cents.
  reversed integer not null default 0 check (reversed between 0 and credits - fee),
  created_at timestamptz not null default site_now(),
  settled_at timestamptz,
  unique (user_id, request_key),
  check ((status = 'pending') = (settled_at is null)),
  check ((status in ('paid', 'reversed')) = (transfer_id is not null)),
  check ((status = 'reversed') = (reversed = credits - fee))
);
create index on payouts (id) where status = 'pending';
