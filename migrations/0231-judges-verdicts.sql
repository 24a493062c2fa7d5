alter table battles
  -- What its judges score by. With none, they only pick.
  add criteria jsonb not null default '[]',
  add crowd_is_judge boolean not null default false;

alter table judges
  add id integer generated always as identity unique,
  -- For each criterion: the left side's scores, and the right's.
  add scores jsonb,
  add verdict text not null default '',
  add verdict_removed boolean not null default false;
create index on judges (user_id);
create trigger screened after update of verdict on judges
  for each row when (new.verdict <> '') execute function queue_screening('verdict', 'id');

-- Which file an upload is, and where in that file it starts. Null for those from before it was kept.
alter table media add source_hash bytea, add source_start double precision not null default 0;
