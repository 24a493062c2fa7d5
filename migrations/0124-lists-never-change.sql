-- Not even the erasure of an account rewrites a ballot list, since a kept copy would no longer chain to it.
drop trigger head_stays on ballot_lists;
drop trigger published on ballot_lists;
create trigger published before update or delete on ballot_lists
  for each row execute function refuse_ballot_list_change();
