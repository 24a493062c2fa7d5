import type { Generated } from "kysely";
import type { AuditAction, AuditDetail } from "./audit-phrases.ts";
import type { Db } from "./database/index.ts";
import { toStored } from "./phrases.ts";

interface StaffAction {
  /** Null for the operator, at the command line. */
  actorId: number | null;
  action: AuditAction;
  /** A kind and an id, such as `user:12`, or `site`. */
  subject: string;
  /** The reason given, or what changed. A string is something that a person typed, or an identifier. */
  detail?: string | AuditDetail;
}

declare module "./database/tables.ts" {
  interface Tables {
    auditLog: Pick<StaffAction, "actorId" | "subject"> & {
      id: Generated<number>;
      actionCode: AuditAction | null;
      /** Only on rows from releases that stored words. */
      action: Generated<string>;
      detail: Generated<string>;
      detailPhrase: AuditDetail | null;
      createdAt: Generated<Date>;
    };
  }
}

/** For whatever only staff may do. Call it in the action's own transaction, so that both happen or neither. */
export async function recordStaffAction(
  tx: Db,
  { action, detail: said = "", ...entry }: StaffAction,
): Promise<void> {
  const [detail, detailPhrase] = toStored(said);
  await tx
    .insertInto("auditLog")
    .values({ ...entry, actionCode: action, detail, detailPhrase })
    .execute();
}
