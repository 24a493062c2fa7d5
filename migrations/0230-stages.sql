-- A tournament is stages. Those that exist become one knockout.
alter table tournaments
  add stages jsonb,
  add current_stage integer not null default 0,
  add qualifier_judge_ids integer[] not null default '{}',
  drop constraint tournaments_size_check,
  add check (size between 2 and 2000);
update tournaments set stages = jsonb_build_array(jsonb_build_object('format', 'knockout', 'schedule', schedule));
alter table tournaments alter stages set not null, drop schedule;

-- A stage has a row once it has opened.
create table tournament_stages (
  tournament_id integer not null references tournaments,
  stage integer not null,
  -- Top seed first. A qualifier's is in order of entry.
  field integer[] not null,
  -- A qualifier closes before it is ranked.
  closed_at timestamptz,
  -- Kept as the stage ended, since people may leave afterwards.
  standings jsonb,
  primary key (tournament_id, stage)
);
insert into tournament_stages (tournament_id, stage, field)
select id, 0, array(select user_id from tournament_entrants where tournament_id = id and seed is not null order by seed)
from tournaments where status in ('running', 'completed');

alter table tournament_entrants
  add qualifier_media_id integer references media on delete set null,
  -- In the final standings.
  add place integer;
create index on tournament_entrants (qualifier_media_id) where qualifier_media_id is not null;

alter table tournament_matches
  add stage integer not null default 0,
  add top_user_id integer,
  -- Null for a bye.
  add bottom_user_id integer,
  -- What its battle came to, for the top side and the bottom.
  add votes integer[],
  add decided_by text,
  add score integer[],
  drop constraint tournament_matches_pkey,
  drop constraint tournament_matches_round_check,
  drop constraint tournament_matches_decision_check,
  drop constraint tournament_matches_check,
  add primary key (tournament_id, stage, round, slot),
  add check (decision in ('win', 'draw', 'forfeit', 'walkover', 'no_votes', 'both_forfeited', 'bye')),
  add check (case when winner_user_id is null then coalesce(decision, 'draw') in ('draw', 'both_forfeited') else decision is not null end);
alter table tournament_matches alter stage drop default;

-- The seeds of a bracket from top to bottom: 1 2, then 1 4 2 3, and so on.
create temporary table lines on commit drop as
with recursive line (rounds, position, seed) as (
  select 0, 0, 1
  union all
  select rounds + 1, 2 * position + half, case half when 0 then seed else (2 << rounds) + 1 - seed end
  from line, generate_series(0, 1) half where rounds < 7
), bracket as (
  select tournament_id, ceil(log(2, greatest(2, count(*))) - 1e-9)::integer as rounds
  from tournament_entrants where seed is not null group by tournament_id
)
select tournament_id, rounds, position, user_id
from bracket join line using (rounds)
join (
  select tournament_id, user_id, row_number() over (partition by tournament_id order by seed) as seed
  from tournament_entrants where seed is not null
) seeded using (tournament_id, seed);

-- A side is the winner of the match before it, or else the only seed in its part of the bracket.
create function pg_temp.side_of(match tournament_matches, half integer) returns integer language sql as $$
  select coalesce(
    (
      select winner_user_id from tournament_matches
      where tournament_id = match.tournament_id and round = match.round - 1 and slot = 2 * match.slot + half
    ),
    (
      select min(user_id) from lines
      where tournament_id = match.tournament_id and position >> (match.round - 1) = 2 * match.slot + half
    )
  )
$$;
update tournament_matches match
set top_user_id = pg_temp.side_of(match, 0), bottom_user_id = pg_temp.side_of(match, 1);
drop function pg_temp.side_of;

alter table tournament_matches
  alter top_user_id set not null,
  add foreign key (tournament_id, top_user_id) references tournament_entrants,
  add foreign key (tournament_id, bottom_user_id) references tournament_entrants;

with side as (
  select match.battle_id, entries.user_id = top_user_id as is_top, disqualified,
    (select coalesce(sum(votes), 0) from tallies where entry_id = entries.id) as votes,
    (select count(*) from judges where entry_id = entries.id) as picks,
    (
      select count(*) from tallies own
      where entry_id = entries.id and own.votes > (
        select coalesce(sum(rival.votes), 0) from tallies rival join entries other on other.id = rival.entry_id
        where other.battle_id = match.battle_id and other.id <> entries.id and rival.round = own.round
      )
    ) as rounds
  from tournament_matches match join entries using (battle_id) where decision is not null
), counted as (
  select battle_id, bool_or(disqualified) as disqualified,
    array_agg(votes order by is_top desc)::integer[] as votes,
    array_agg(picks order by is_top desc)::integer[] as picks,
    array_agg(rounds order by is_top desc)::integer[] as rounds
  from side group by battle_id
), decided as (
  select counted.*, outcome, live_at, case
    when disqualified then 'disqualification'
    when outcome in ('forfeit', 'walkover') then outcome
    when picks[1] <> picks[2] then 'judges'
    when total_rounds > 1 and rounds[1] <> rounds[2] then 'rounds'
    else 'votes'
  end as decider
  from counted join battles on battles.id = battle_id
)
update tournament_matches match set
  votes = case when live_at is not null then decided.votes end,
  decided_by = case when outcome = decision then decider end,
  score = case when outcome = decision then
    case decider when 'judges' then picks when 'rounds' then rounds when 'votes' then decided.votes end
  end
from decided where decided.battle_id = match.battle_id;

update tournament_entrants entrant set place = coalesce((
  select (1 << (lines.rounds - round)) + 1 from tournament_matches match
  where match.tournament_id = entrant.tournament_id
    and entrant.user_id in (top_user_id, bottom_user_id) and match.winner_user_id <> entrant.user_id
), 1)
from lines join tournaments on id = lines.tournament_id
where status = 'completed' and (lines.tournament_id, lines.user_id) = (entrant.tournament_id, entrant.user_id);

-- Those who may see an upload besides its audience, such as the judges of a sealed entry.
alter table media_grants add viewer_ids integer[];
