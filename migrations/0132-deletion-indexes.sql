-- Deleting an account looks rows up by these, some of them once for each row that goes.
create index on notifications (actor_id) where actor_id is not null;
create index on conversations (last_message_id);
create index on messages (sender_id);
create index on comment_likes (user_id);
