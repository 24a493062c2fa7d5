-- Authors of earlier posts were never asked, so those can't be answered or mixed until they say so.
alter table posts
  add answerable_by text not null default 'nobody' check (answerable_by in ('everyone', 'friends', 'nobody')),
  add shares_sound boolean not null default false,
  -- The post that its duet answers. It has no foreign key, because a duet stays one when that has gone.
  add duet_of_id integer;
create index on posts (duet_of_id) where duet_of_id is not null;

-- What someone last chose. Null for what they never have.
create table post_choices (
  user_id integer primary key references users (present_id),
  answerable_by text check (answerable_by in ('everyone', 'friends', 'nobody')),
  shares_sound boolean
);

-- A clip's original sound joins the catalogue only once someone else has used it.
alter table tracks add is_listed boolean not null default true;

-- The uses, such as post:12, through which others' pictures came to be in it.
alter table media add borrowed_uses text[];

alter table battles
  -- The host's beat, and the post that is answered. Neither has a foreign key, so that a page can say that it has gone.
  add track_id integer,
  add answered_post_id integer,
  add one_take boolean not null default false,
  -- When an answer that hasn't been taken up ends.
  add lapses_at timestamptz,
  drop constraint battles_cancel_reason_check,
  add check (cancel_reason in (
    'host', 'moderator', 'organiser', 'unfilled', 'both_forfeited', 'no_votes', 'declined', 'lapsed', 'clip_gone'
  ));
create index on battles (answered_post_id, host_id) where answered_post_id is not null;
create index on battles (host_id, created_at) where answered_post_id is not null;
