-- A deleted account's row stays, with nothing personal in it, so that votes and the ledger stay whole.
alter table users add deleted_at timestamptz;

-- Whatever goes with an account references this column instead of `id`. The database then refuses to
-- finish a deletion while such a row remains, and to take a new one afterwards, however requests race.
alter table users add present_id integer unique
  generated always as (case when deleted_at is null then id end) stored;

do $$
declare link record;
begin
  for link in
    select conrelid::regclass as owner, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint
    where confrelid = 'users'::regclass and conname <> 'posts_sponsor_id_fkey' and conrelid::regclass::text in (
      'sessions', 'credentials', 'two_factors', 'passkeys', 'known_devices', 'account_links',
      'follows', 'friendships', 'friend_requests', 'blocks', 'mutes', 'last_seen', 'profiles',
      'notifications', 'notification_settings', 'messages', 'conversations', 'feedback',
      'media', 'uploads', 'comments', 'comment_likes', 'stories', 'story_views',
      'posts', 'post_likes', 'post_saves', 'post_shares', 'post_views', 'post_dismissals',
      'tracks', 'track_likes', 'track_plays', 'stream_likes', 'stream_messages',
      'invitations', 'battle_follows', 'entry_views',
      'payout_accounts', 'guardians', 'creator_agreements', 'creator_settings', 'tip_settings'
    )
  loop
    execute format(
      'alter table %s drop constraint %I, add constraint %2$I %s',
      link.owner, link.name, replace(link.definition, 'users(id)', 'users(present_id)')
    );
  end loop;
end $$;

-- A transfer's memo and a ballot list's head can name people. Those two may be rewritten, but only by a
-- transaction that is erasing someone. Amounts and ballots still never change.
create function is_erasing() returns boolean language sql stable
return current_setting('versus.erasing', true) is not distinct from 'on';

drop trigger append_only on ledger_transfers;
create trigger append_only
  before update of id, key, kind, link, created_at, written_in or delete or truncate on ledger_transfers
  for each statement execute function ledger_refuse_edit();
create trigger memo_stays before update of memo on ledger_transfers
  for each statement when (not is_erasing()) execute function ledger_refuse_edit();

drop trigger published on ballot_lists;
create trigger published before update of battle_id, revision, basis or delete on ballot_lists
  for each row execute function refuse_ballot_list_change();
create trigger head_stays before update of head on ballot_lists
  for each row when (not is_erasing()) execute function refuse_ballot_list_change();
