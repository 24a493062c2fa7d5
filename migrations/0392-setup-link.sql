-- The secret in the link that makes the first admin.
create table setup_link (
  only_row boolean primary key default true check (only_row),
  token text not null
);

-- However the site gets an admin, the link ends in the same transaction.
create function end_setup() returns trigger language plpgsql as $$
begin
  delete from setup_link;
  return null;
end
$$;

create trigger end_setup after insert or update of role on users
for each row when (new.role = 'admin') execute function end_setup();
