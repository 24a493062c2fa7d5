-- Stored, as for posts and people: folding each title again was most of a search's cost.
alter table battles add column words text
  generated always as (battle_words(searched_title(title, title_phrase), description, arena)) stored;
drop index battles_search;
create index battles_search on battles using gin (words gin_trgm_ops);
