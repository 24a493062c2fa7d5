-- An authenticator's code stays valid for a minute and a half, and must work only once in that time.
create table spent_codes (
  two_factor_id integer not null references two_factors on delete cascade,
  code text not null,
  expires_at timestamptz not null,
  primary key (two_factor_id, code)
);
