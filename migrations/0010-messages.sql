create table messages (
  id integer generated always as identity primary key,
  sender_id integer not null references users,
  recipient_id integer not null references users check (recipient_id <> sender_id),
  content text not null,
  -- No foreign key: a message outlives what it shared.
  attachment_kind text,
  attachment_id integer check ((attachment_id is null) = (attachment_kind is null)),
  -- Chosen by the sender, so that a retry finds the first try.
  key text not null,
  created_at timestamptz not null default site_now(),
  check (content <> '' or attachment_id is not null),
  unique (sender_id, recipient_id, key)
);
create index on messages (least(sender_id, recipient_id), greatest(sender_id, recipient_id), id);
create index on messages (recipient_id, sender_id, id);

-- A conversation is two rows, one from each side.
create table conversations (
  user_id integer not null references users,
  other_id integer not null references users check (other_id <> user_id),
  standing text not null check (standing in ('accepted', 'requested', 'declined')),
  last_message_id integer not null references messages,
  read_up_to integer not null default 0,
  created_at timestamptz not null default site_now(),
  primary key (user_id, other_id)
);
create index on conversations (user_id, last_message_id);
create index on conversations (other_id, created_at) where standing <> 'accepted';
