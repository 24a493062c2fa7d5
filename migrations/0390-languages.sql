alter table users
  add language text,
  -- What their browser asked for at their last sign-in. Mail and pushes have no browser to ask.
  add browser_language text;

create trigger language_changed after update of language on users
  for each row execute function announce_login_change('id');

alter table site_settings add language text not null default 'en';

-- Processes keep the settings in memory. Telling them here, as a change commits, means that no crash can lose the news.
create function announce_site_change() returns trigger language plpgsql as $$
begin
  perform pg_notify('versus_bus', json_build_object('name', 'site-settings')::text);
  return null;
end $$;

create trigger changed after update on site_settings execute function announce_site_change();
