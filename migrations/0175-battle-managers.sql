-- The name of whatever runs a battle in its host's place. Null where the host runs it.
alter table battles add manager text;
update battles set manager = 'tournament' where tournament_id is not null;

-- A managed battle takes its words from its manager, where they are screened.
drop trigger screened on battles;
create trigger screened after insert or update of title, description on battles
  for each row when (new.manager is null) execute function queue_screening('battle', 'id');
