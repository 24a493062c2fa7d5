// Nothing of a person's is changed by staff in silence, even outside the report queue.
import type { ReportKind } from "../../../contract/moderation.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { notify } from "./notify.ts";

interface StaffChange {
  did: "deleted" | "edited";
  kind: ReportKind;
  id: number;
  ownerId: number;
}

export function notifyOwner(platform: Platform, tx: Db, { did, kind, id, ownerId }: StaffChange) {
  return notify(platform, tx, {
    event: `staff_${did}`,
    thing: kind,
    to: [ownerId],
    subject: `user:${ownerId}`,
    // Not the thing's own name, which would hide this once the thing is gone.
    source: `${did}-${kind}:${id}`,
    inboxOnly: true,
  });
}
