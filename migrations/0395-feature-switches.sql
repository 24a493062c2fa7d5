alter table site_settings add features_off text[] not null default '{}';

alter table streams
  drop constraint streams_end_reason_check,
  add check (end_reason in ('owner', 'abandoned', 'too_long', 'moderator', 'battle_over', 'switched_off'));
