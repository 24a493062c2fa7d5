import type { NotificationSetting } from "../../../contract/api/notifications.ts";
import {
  NOTIFICATION_KIND_NAMES,
  NOTIFICATION_KINDS,
  type NotificationKind,
} from "../../../contract/notification-kinds.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { badInput } from "../../platform/errors.ts";
import { hasFeature } from "../../platform/features.ts";
import type { Platform } from "../../platform/platform.ts";

export async function loadSettings(platform: Platform, userId: number): Promise<NotificationSetting[]> {
  const rows = await platform.db
    .selectFrom("notificationSettings")
    .selectAll()
    .where("userId", "=", userId)
    .execute();
  return NOTIFICATION_KIND_NAMES.flatMap((kind) => {
    const { needs } = NOTIFICATION_KINDS[kind];
    if (needs && !hasFeature(platform, needs)) return [];
    const { inbox = true, email = true } = rows.find((row) => row.kind === kind) ?? {};
    return { kind, inbox, email: NOTIFICATION_KINDS[kind].emailed ? email : null };
  });
}

export async function changeSetting(
  db: Db,
  userId: number,
  kind: NotificationKind,
  change: { inbox?: boolean; email?: boolean },
): Promise<void> {
  if (change.inbox === undefined && change.email === undefined)
    throw badInput("bad_input", msg("Give `inbox` or `email`."));
  if (change.email && !NOTIFICATION_KINDS[kind].emailed) {
    throw badInput("never_mailed", msg("This kind is never sent by email.")).about("email");
  }
  await db
    .insertInto("notificationSettings")
    .values({ userId, kind, ...change })
    .onConflict((existing) => existing.columns(["userId", "kind"]).doUpdateSet(change))
    .execute();
}
