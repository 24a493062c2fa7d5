import { type Expression, sql } from "kysely";

/** For a query on `media`: whether it is one of these uploads, or the same file again. Another part of a file is not. */
export const repeatsAny = (mediaIds: Expression<unknown>) => sql<boolean>`exists (
  select from media earlier where earlier.id = any(${mediaIds}) and (
    earlier.id = media.id
    or earlier.source_hash = media.source_hash
      and earlier.source_start < media.source_start + media.duration_seconds
      and media.source_start < earlier.source_start + earlier.duration_seconds
  )
)`;
