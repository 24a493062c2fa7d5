-- Those whom the host has asked to be co-hosts. They have no part in it until they take that up.
alter table tournaments add invited_cohost_ids integer[] not null default '{}';

-- A judge's place in a panel that has changed since it was seated. The rest follow, in order of `id`.
alter table judges add position integer;
-- Panels that were seated before keep the order in which they were shown.
update judges set position = user_id;
