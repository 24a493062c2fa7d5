-- Everyone who hosts, judges or competes in a tournament that has started. None of them rules on its matches.
create table tournament_parties (
  tournament_id integer not null references tournaments,
  user_id integer not null references users,
  primary key (tournament_id, user_id)
);

insert into tournament_parties (tournament_id, user_id)
select tournaments.id, users.id
from tournaments join users on users.id = any (
  array[host_id] || judge_ids || array(
    select user_id from tournament_entrants
    where tournament_id = tournaments.id and state in ('entered', 'forfeited')
  )
)
where tournaments.status not in ('open', 'seeded');
