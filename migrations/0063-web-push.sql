create table push_subscriptions (
  session_id integer primary key references sessions on delete cascade,
  endpoint text not null unique,
  public_key text not null,
  auth_secret text not null
);
