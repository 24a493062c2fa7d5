-- Has a row only on an outside database, where the site's processes may share no disk.
create table site_secret (
  is_the_row boolean primary key default true check (is_the_row),
  secret text not null
);
