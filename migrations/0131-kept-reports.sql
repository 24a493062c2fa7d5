-- An account that is deleted under suspension or open reports leaves those behind for a time, with their files.
alter table report_cases
  drop constraint report_cases_author_id_fkey, add foreign key (author_id) references users;
alter table decisions
  drop constraint decisions_user_id_fkey, add foreign key (user_id) references users;
alter table media
  drop constraint media_owner_id_fkey, add foreign key (owner_id) references users;

create table barred_emails (
  user_id integer primary key references users,
  -- Keyed with the site's secret.
  email_hash text not null
);
create index on barred_emails (email_hash);
