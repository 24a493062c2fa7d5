// A room is whoever can see the venue's screen. Its code changes, and scanning one gives that browser a ticket.
import "./tables.ts";
import type { FastifyRequest } from "fastify";
import type { RoomCode } from "../../../contract/api/battles.ts";
import { ROOM } from "../../../contract/battles.ts";
import { type Db, readClock } from "../../platform/database/index.ts";
import { readCookie } from "../../platform/http/cookies.ts";
import type { Platform } from "../../platform/platform.ts";
import { isSameSecret, keyedHash } from "../../platform/secrets.ts";
import { cookieAttributes, cookiePrefix } from "../accounts/index.ts";
import { type Exchange, knowBrowser } from "./browsers.ts";

const CODE_MS = ROOM.codeSeconds * 1000;
const TICKET_SECONDS = ROOM.ticketHours * 60 * 60;
/** 72 bits, which keep the QR code coarse enough to scan from the back of a hall. */
const CODE_LENGTH = 12;

const codeOf = ({ folder }: Platform, room: string, turn: number) =>
  keyedHash(folder, `room code:${room}:${turn}`).slice(0, CODE_LENGTH);

async function screenKeyOf({ db, folder }: Platform, room: string): Promise<string> {
  const row = await db.selectFrom("roomKeys").select("renewals").where("room", "=", room).executeTakeFirst();
  return keyedHash(folder, `room screen:${room}:${row?.renewals ?? 0}`);
}

export const isScreenKey = async (platform: Platform, room: string, key = "") =>
  isSameSecret(key, await screenKeyOf(platform, room));

/** Screens that have the old key get no more codes. Those who have scanned one keep their tickets. */
export async function renewScreenKey(db: Db, room: string): Promise<void> {
  await db
    .insertInto("roomKeys")
    .values({ room })
    .onConflict((clash) =>
      clash.column("room").doUpdateSet((eb) => ({ renewals: eb("roomKeys.renewals", "+", 1) })),
    )
    .execute();
}

/** `path` is the call that takes a scan, without its code. */
export async function currentCode(platform: Platform, room: string, path: string): Promise<RoomCode> {
  const time = (await readClock(platform.db)).getTime();
  return {
    url: `${platform.publicUrl}${path}/${codeOf(platform, room, Math.floor(time / CODE_MS))}`,
    changesInSeconds: (CODE_MS - (time % CODE_MS)) / 1000,
    key: await screenKeyOf(platform, room),
  };
}

const ticketCookie = (platform: Platform) => `${cookiePrefix(platform)}.room`;

/** It holds only beside its browser's own cookie, so a copied ticket is still one voter. */
function signTicket({ folder }: Platform, room: string, endsAt: number, browserKey: string): string {
  const claim = `${room}.${endsAt}`;
  return `${claim}.${keyedHash(folder, `room ticket:${claim}:${browserKey}`)}`;
}

/** Returns whether the code was good, and the browser now has a ticket. */
export async function admitToRoom(platform: Platform, room: string, code: string, exchange: Exchange) {
  const time = (await readClock(platform.db)).getTime();
  const turns = Array.from({ length: ROOM.codesAccepted }, (_, back) => Math.floor(time / CODE_MS) - back);
  if (!turns.some((turn) => isSameSecret(code, codeOf(platform, room, turn)))) return false;
  const ticket = signTicket(platform, room, time + TICKET_SECONDS * 1000, knowBrowser(platform, exchange));
  exchange.reply.header(
    "set-cookie",
    `${ticketCookie(platform)}=${ticket}; ${cookieAttributes(platform, TICKET_SECONDS)}`,
  );
  return true;
}

export function readTicket(platform: Platform, { headers }: FastifyRequest, browserKey: string) {
  const ticket = readCookie(headers.cookie, ticketCookie(platform));
  const [room, endsAt] = ticket?.split(".") ?? [];
  if (!ticket || !room || !isSameSecret(ticket, signTicket(platform, room, Number(endsAt), browserKey)))
    return {};
  return { room, ticketEndsAt: new Date(Number(endsAt)).toISOString() };
}
