-- The entry that joins the voter's next pair, once they have asked for its clip.
alter table qualifier_pairs add next_id integer;
