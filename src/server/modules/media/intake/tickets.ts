// The camera asks for a ticket before each take. All that it proves is that the take could have been
// recorded between then and its arrival: the site can't see what a camera was pointed at.
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { readClock } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSameSecret, keyedHash } from "../../../platform/secrets.ts";
import type { UploadRow } from "../tables.ts";

const LASTS_MS = MEDIA_LIMITS.keptHours * 60 * 60 * 1000;
/** A recorder's clock and the site's differ a little. */
const SLACK_MS = 1_000;

const ticketAt = ({ folder }: Platform, userId: number, time: number) =>
  `${time}.${keyedHash(folder, `camera-ticket:${userId}:${time}`)}`;

export const issueTicket = async (platform: Platform, userId: number) =>
  ticketAt(platform, userId, (await readClock(platform.db)).getTime());

/** When a ticket was given. A bad one is no reason to lose a take, so it only counts as none. */
export function readTicket(platform: Platform, userId: number, ticket = ""): Date | null {
  const time = Number.parseInt(ticket, 10);
  return isSameSecret(ticket, ticketAt(platform, userId, time)) ? new Date(time) : null;
}

export function wasRecordedHere({ ticketAt, createdAt }: UploadRow, seconds?: number | null): boolean {
  if (!ticketAt || !seconds) return false;
  const elapsedMs = createdAt.getTime() - ticketAt.getTime();
  return elapsedMs + SLACK_MS >= seconds * 1000 && elapsedMs < LASTS_MS;
}
