import type { Generated } from "kysely";
import type { Db } from "./database/index.ts";

interface StaffAction {
  /** Null for the operator, at the command line. */
  actorId: number | null;
  /** As the log shows it, such as "Granted credits". */
  action: string;
  /** A kind and an id, such as `user:12`, or `site`. */
  subject: string;
  /** The reason given, or what changed. */
  detail?: string;
}

declare module "./database/tables.ts" {
  interface Tables {
    auditLog: Omit<StaffAction, "detail"> & {
      id: Generated<number>;
      detail: Generated<string>;
      createdAt: Generated<Date>;
    };
  }
}

/** For whatever only staff may do. Call it in the action's own transaction, so that both happen or neither. */
export async function recordStaffAction(tx: Db, action: StaffAction): Promise<void> {
  await tx.insertInto("auditLog").values(action).execute();
}
