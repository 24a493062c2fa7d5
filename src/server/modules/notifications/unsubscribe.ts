import {
  DIGESTED_KINDS,
  NOTIFICATION_KIND_NAMES,
  type NotificationKind,
} from "../../../contract/notification-kinds.ts";
import { msg } from "../../../contract/words.ts";
import { badInput } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { isSameSecret, keyedHash } from "../../platform/secrets.ts";
import { changeSetting } from "./settings.ts";

function tokenFor({ folder }: Platform, userId: number, kind: NotificationKind): string {
  const claim = `${userId}.${kind}`;
  return `${claim}.${keyedHash(folder, `unsubscribe:${claim}`)}`;
}

export function unsubscribeUrl(platform: Platform, userId: number, kind: NotificationKind): string {
  return `${platform.publicUrl}/api/unsubscribe?token=${tokenFor(platform, userId, kind)}`;
}

export async function unsubscribe(platform: Platform, token: string): Promise<NotificationKind> {
  const [idText, kindText] = token.split(".");
  const userId = Number(idText);
  const kind = NOTIFICATION_KIND_NAMES.find((name) => name === kindText);
  if (!kind || !isSameSecret(token, tokenFor(platform, userId, kind))) {
    throw badInput("bad_token", msg("This link is incomplete. Copy the whole of it from the email."));
  }
  // One letter holds every digested kind, so its link stops them all.
  for (const stopped of DIGESTED_KINDS.includes(kind) ? DIGESTED_KINDS : [kind])
    await changeSetting(platform.db, userId, stopped, { email: false });
  return kind;
}
