-- For You leaves out what its reader has seen.
create index on post_views (user_id, post_id);
