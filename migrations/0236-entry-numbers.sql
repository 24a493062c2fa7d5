-- An entry is reported by this number.
create unique index on tournament_entrants (arrival);
