-- What an admin uploads for the site itself, such as its logo, stays when their account is deleted.
alter table media_grants add outlives_owner boolean not null default false;
