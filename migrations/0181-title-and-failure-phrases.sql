alter table battles add column title_phrase jsonb;
alter table tournaments add column title_phrase jsonb;
alter table ads add column title_phrase jsonb;
alter table partnerships add column title_phrase jsonb;
alter table streams add column title_phrase jsonb;
alter table media add column failure jsonb;
alter table reports add column context_phrase jsonb, add column reason_phrase jsonb;

-- Two states were known only by their sentences. A host may have typed the first, so it takes a decision too.
create temporary table removed_titles on commit drop as
select kind, thing_id from report_cases join decisions on decisions.case_id = report_cases.id
where decisions.action = 'remove';

update battles set title = '', title_phrase = '{"code": "title_removed"}'
where title = 'Title removed by a moderator' and ('battle', id) in (select * from removed_titles);

update tournaments set title = '', title_phrase = '{"code": "title_removed"}'
where title = 'Title removed by a moderator' and ('tournament', id) in (select * from removed_titles);

update media set error = null, failure = '{"code": "withheld"}' where error = 'A moderator removed this file.';

-- A match is also found by its round. These are search terms, and are never shown.
create function searched_title(title text, phrase jsonb) returns text language sql immutable parallel safe
return title || coalesce(' · ' || (array[
  'final', 'semi-finals', 'quarter-finals', 'round of 16', 'round of 32', 'round of 64', 'round of 128'
])[(phrase ->> 'left')::integer + 1], '');

drop index battles_search;
create index battles_search on battles
  using gin (battle_words(searched_title(title, title_phrase), description, arena) gin_trgm_ops);
