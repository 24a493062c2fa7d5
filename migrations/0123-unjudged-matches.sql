-- Set once a match that nobody judged begins to wait for an organiser.
alter table tournament_matches add seed_decides_at timestamptz;
