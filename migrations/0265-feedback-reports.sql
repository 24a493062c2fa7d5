alter table qualifier_cards
  -- Its feedback is reported by this number.
  add number integer generated always as identity unique,
  add is_feedback_removed boolean not null default false;
