-- What admins have made the site look like. Null is the stock look. Grants hold the pictures.
create table site_look (
  is_the_row boolean primary key default true check (is_the_row),
  short_name text,
  colours jsonb not null default '{"main": null, "left": null, "right": null}',
  logo jsonb,
  banner jsonb,
  crown jsonb,
  uses_own_clips boolean not null default false
);
insert into site_look default values;

create trigger changed after update on site_look execute function announce_site_change();
