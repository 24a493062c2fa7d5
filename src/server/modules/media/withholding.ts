// An upload that a moderator removed is gone from every place where it is used, and for its owner too.
import { type Expression, sql } from "kysely";
import { now } from "../../platform/database/index.ts";

export const isWithheld = (mediaId: Expression<number> = sql.ref("media.id")) =>
  sql<boolean>`exists (
    select from media_grants withholding
    where withholding.media_id = ${mediaId} and withholding.audience = 'withheld'
      and coalesce(withholding.expires_at > ${now}, true)
  )`;
