-- Null where someone who has forfeited did so by choice.
alter table tournament_entrants add expulsion text check (expulsion in ('removed', 'disqualified'));
-- Set where that is what decided the match.
alter table tournament_matches add expulsion text check (expulsion in ('removed', 'disqualified'));

update tournament_entrants entrant set expulsion = 'disqualified'
where state = 'forfeited' and (
  is_entry_removed or (tournament_id, user_id) in (
    select battles.tournament_id, entries.user_id from entries join battles on battles.id = battle_id
    where disqualified and battles.status = 'completed'
  )
);
update tournament_matches set expulsion = 'disqualified' where decided_by = 'disqualification';
