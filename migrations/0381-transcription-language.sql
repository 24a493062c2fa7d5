-- The language that its owner last asked for, or null to detect it. An answer to an earlier request is thrown away.
alter table media add transcription_language text;
