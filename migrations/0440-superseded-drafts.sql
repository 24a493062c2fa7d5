-- A video's draft is still served for a while after the real rendition has taken its place.
alter table media_files
  drop constraint media_files_role_check,
  add constraint media_files_role_check
    check (role in ('rendition', 'variant', 'sound', 'poster', 'captions', 'superseded'));
