import { type Expression, sql } from "kysely";
import { NOTIFICATION_KINDS } from "../../../contract/notification-kinds.ts";
import { isFeatureOn } from "../../platform/features.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { wantsToSee } from "../social/index.ts";

/** Asks of the subject and the source in one place, since each copy of the modules' conditions slows a query's start. */
function maySeeThings(things: Notifiables, readerId: Expression<number>) {
  const id = sql<number>`split_part(named.thing, ':', 2)::int`;
  const cases = Object.entries(things).flatMap(([kind, { isVisible }]) =>
    isVisible ? sql`when ${sql.lit(kind)} then ${isVisible(id, readerId)}` : [],
  );
  return sql<boolean>`(
    select bool_and(case split_part(named.thing, ':', 1) ${sql.join(cases, sql` `)} else true end is true)
    from (values (notifications.subject), (notifications.source)) named (thing)
  )`;
}

const FEATURE_CASES = Object.entries(NOTIFICATION_KINDS).flatMap(([kind, { needs }]) =>
  needs ? sql`when ${sql.lit(kind)} then ${isFeatureOn(needs)}` : [],
);

/** For a query on `notifications`. It is asked on reading, since blocks, edits and removals come later. */
export function isReadable(things: Notifiables, readerId: Expression<number>) {
  return sql<boolean>`(
    (notifications.actor_id is null or ${wantsToSee(readerId, sql.ref("notifications.actorId"))})
    and case notifications.kind ${sql.join(FEATURE_CASES, sql` `)} else true end
    and ${maySeeThings(things, readerId)}
  )`;
}
