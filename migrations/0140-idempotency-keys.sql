-- The first reply to each call that makes something, by its Idempotency-Key.
create table idempotency_keys (
  -- A hash of who called, the call and the key. The key itself is never stored.
  id bytea primary key,
  user_id integer references users (present_id),
  -- Both are null for a key from before this table, which then refuses every repeat.
  request_hash text,
  -- Encrypted with the key, so that no words and no secret in it can be read here.
  reply bytea,
  -- Null where a repeat would pay again.
  expires_at timestamptz
);
create index on idempotency_keys (user_id);
create index on idempotency_keys (expires_at);

insert into idempotency_keys (id, user_id)
select sha256(convert_to(concat_ws(E'\n', 'user:' || user_id, call, key), 'UTF8')), user_id
from (
  select from_user_id, case when subject like 'stream:%' then 'POST /api/live/:id/tips' else 'POST /api/tips' end, idempotency_key
  from tips
  union
  select user_id, 'POST /api/ads', idempotency_key from ads
  union
  select split_part(key, ':', 2)::integer, 'POST /api/admin/credits', regexp_replace(key, '^grant:(\d+:){3}', '')
  from ledger_transfers where key ~ '^grant:(\d+:){3}'
) used (user_id, call, key)
where user_id in (select present_id from users);

alter table tips drop idempotency_key;
alter table ads drop idempotency_key;
alter table posts drop request_key;
alter table payouts drop request_key;
alter table partnerships drop request_key;
alter table messages drop key;
