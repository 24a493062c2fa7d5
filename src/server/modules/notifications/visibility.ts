import { type Expression, sql } from "kysely";
import { NOTIFICATION_KINDS } from "../../../contract/notification-kinds.ts";
import { isFeatureOn } from "../../platform/features.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { wantsToSee } from "../social/index.ts";

function maySeeThing(things: Notifiables, column: "subject" | "source", readerId: Expression<number>) {
  const thing = sql.ref(`notifications.${column}`);
  const id = sql<number>`split_part(${thing}, ':', 2)::int`;
  const cases = Object.entries(things).flatMap(([kind, { isVisible }]) =>
    isVisible ? sql`when ${sql.lit(kind)} then ${isVisible(id, readerId)}` : [],
  );
  return sql<boolean>`case split_part(${thing}, ':', 1) ${sql.join(cases, sql` `)} else true end`;
}

const FEATURE_CASES = Object.entries(NOTIFICATION_KINDS).flatMap(([kind, { needs }]) =>
  needs ? sql`when ${sql.lit(kind)} then ${isFeatureOn(needs)}` : [],
);

/** For a query on `notifications`. It is asked on reading, since blocks, edits and removals come later. */
export function isReadable(things: Notifiables, readerId: Expression<number>) {
  return sql<boolean>`(
    (notifications.actor_id is null or ${wantsToSee(readerId, sql.ref("notifications.actorId"))})
    and case notifications.kind ${sql.join(FEATURE_CASES, sql` `)} else true end
    and ${maySeeThing(things, "subject", readerId)} and ${maySeeThing(things, "source", readerId)}
  )`;
}
