// A letter's token can do one thing, for ever and with no login: stop that kind of email to that person.
import { createHmac, timingSafeEqual } from "node:crypto";
import { NOTIFICATION_KIND_NAMES, type NotificationKind } from "../../../contract/notifications.ts";
import { badInput } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { changeSetting } from "./settings.ts";

function tokenFor({ folder }: Platform, userId: number, kind: NotificationKind): string {
  const claim = `${userId}.${kind}`;
  return `${claim}.${createHmac("sha256", folder.secret).update(`unsubscribe:${claim}`).digest("base64url")}`;
}

export function unsubscribeUrl(platform: Platform, userId: number, kind: NotificationKind): string {
  return `${platform.publicUrl}/api/unsubscribe?token=${tokenFor(platform, userId, kind)}`;
}

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

export async function unsubscribe(platform: Platform, token: string): Promise<NotificationKind> {
  const [idText, kindText] = token.split(".");
  const userId = Number(idText);
  const kind = NOTIFICATION_KIND_NAMES.find((name) => name === kindText);
  if (!kind || !isSame(token, tokenFor(platform, userId, kind))) {
    throw badInput("This link is incomplete. Copy the whole of it from the email.", "bad_token");
  }
  await changeSetting(platform.db, userId, kind, { email: false });
  return kind;
}
