// A duet holds someone else's picture, and is served only while that is still on offer to its maker.
import { sql } from "kysely";
import { now } from "../../platform/database/index.ts";
import { isUnblocked } from "../social/index.ts";
import { isWithheld } from "./withholding.ts";

/** For a query on `media`. It is asked at each read, so it holds at once, and ends if the clip comes back. */
export const isRecalled =
  () => sql<boolean>`(media.borrowed_uses is not null and cardinality(media.borrowed_uses) > (
  select count(*) from media_grants loan join media lent on lent.id = loan.media_id
  where loan.use = any(media.borrowed_uses) and loan.audience = 'public' and coalesce(loan.expires_at > ${now}, true)
    and not ${isWithheld(sql.ref("lent.id"))} and ${isUnblocked(sql.ref("lent.ownerId"), sql.ref("media.ownerId"))}
))`;
