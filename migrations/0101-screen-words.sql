-- Words are queued for screening as they are written, so that neither a crash nor a new way of writing them skips it.
-- The arguments are the kind of thing, and the column that holds its id.
create function queue_screening() returns trigger language plpgsql as $$
begin
  if exists (select from watched_words) then
    perform graphile_worker.add_job(
      'moderation:screen', json_build_object('kind', tg_argv[0], 'id', to_jsonb(new) -> tg_argv[1])
    );
  end if;
  return null;
end $$;

create trigger screened after insert or update of name, username on users
  for each row execute function queue_screening('user', 'id');
create trigger screened after insert or update of bio on profiles
  for each row execute function queue_screening('user', 'user_id');
create trigger screened after insert or update of content, hashtags, music_track on posts
  for each row execute function queue_screening('post', 'id');
create trigger screened after insert on comments
  for each row execute function queue_screening('comment', 'id');
create trigger screened after insert or update of caption on stories
  for each row execute function queue_screening('story', 'id');
-- A sound takes its words from its post, and a match from its tournament.
create trigger screened after insert or update of title, artist on tracks
  for each row when (new.post_id is null) execute function queue_screening('track', 'id');
create trigger screened after insert or update of title, description on battles
  for each row when (new.tournament_id is null) execute function queue_screening('battle', 'id');
create trigger screened after insert or update of title, description on tournaments
  for each row execute function queue_screening('tournament', 'id');
create trigger screened after insert or update of title, description on streams
  for each row execute function queue_screening('stream', 'id');
create trigger screened after insert on stream_messages
  for each row execute function queue_screening('chat', 'id');
create trigger screened after insert on ads
  for each row execute function queue_screening('ad', 'id');

-- An upload's own words are screened as part of whatever shows it.
create trigger screened after update of alt_text on media
  for each row execute function queue_screening('upload', 'id');
create trigger screened after insert on media_files
  for each row when (new.role = 'captions') execute function queue_screening('upload', 'media_id');
create trigger screened after insert or update of audience on media_grants
  for each row when (new.audience in ('public', 'friends', 'everyone'))
  execute function queue_screening('upload', 'media_id');
