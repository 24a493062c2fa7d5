-- Each arena's latest wins, whose frames can stand in for its art.
create index on battles (arena, ended_at desc) where status = 'completed' and outcome = 'win';
