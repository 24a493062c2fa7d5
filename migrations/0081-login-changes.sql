-- Processes cache logins for minutes. Telling them here, as a change commits, means that no crash can lose the news.
create function announce_login_change() returns trigger language plpgsql as $$
begin
  perform pg_notify('versus_bus', json_build_object(
    'name', 'logins', 'message', json_build_object('userId', to_jsonb(old) -> tg_argv[0])
  )::text);
  return null;
end $$;

create trigger login_ended after delete on sessions
  for each row when (old.expires_at > site_now()) execute function announce_login_change('user_id');
create trigger login_shortened after update of expires_at on sessions
  for each row when (new.expires_at < old.expires_at) execute function announce_login_change('user_id');
create trigger standing_changed after update of role, admission, suspended_at on users
  for each row execute function announce_login_change('id');
