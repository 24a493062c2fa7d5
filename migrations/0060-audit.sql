create table audit_log (
  id integer generated always as identity primary key,
  -- Null for the operator, at the command line.
  actor_id integer references users,
  action text not null,
  subject text not null,
  detail text not null default '',
  created_at timestamptz not null default site_now()
);
create index on audit_log (subject);
create index on audit_log (actor_id, id);
