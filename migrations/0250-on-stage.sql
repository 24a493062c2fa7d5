alter table tournaments add cohost_ids integer[] not null default '{}';

alter table battles
  -- It is performed in person, with no clips, and an organiser opens and closes its voting.
  add on_stage boolean not null default false,
  -- Where its result is to be revealed by hand: how many judges' picks have been. One more is the result.
  add revealed integer,
  -- Those with a part in it through its manager, such as co-hosts. They have no vote.
  add insider_ids integer[] not null default '{}';
