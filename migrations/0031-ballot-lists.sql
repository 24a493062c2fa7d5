-- Each revision of a battle's signed ballot list, as it was published.
create table ballot_lists (
  battle_id integer not null references battles on delete cascade,
  revision integer not null check (revision >= 1),
  -- The state of the battle that it shows. Another revision is due when that differs.
  basis text not null,
  -- JSON, kept as text so that it is always sent as the same bytes.
  head text not null,
  primary key (battle_id, revision)
);

-- A list's ballots as JSON, in pieces small enough to send one at a time. They are written before
-- the head, which holds their hash.
create table ballot_pages (
  battle_id integer not null,
  revision integer not null,
  page integer not null check (page >= 0),
  ballots text not null,
  primary key (battle_id, revision, page),
  foreign key (battle_id, revision) references ballot_lists on delete cascade deferrable initially deferred
);

create function refuse_ballot_list_change() returns trigger language plpgsql as $$
begin
  if tg_op = 'DELETE' and not exists (select from battles where id = old.battle_id) then
    return old;
  end if;
  raise exception 'A published ballot list never changes, and goes only with its battle.';
end $$;

create trigger published before update or delete on ballot_lists
  for each row execute function refuse_ballot_list_change();
create trigger published before update or delete on ballot_pages
  for each row execute function refuse_ballot_list_change();
