// Usage: node backup-program.js < ORDERS. Makes one backup, and prints how that went as JSON.
// Hashing and encrypting all of a site's media in the site's own process would hold up votes.
import { constants, getPriority, setPriority } from "node:os";
import { json } from "node:stream/consumers";
import { MEGABYTE } from "../../../../contract/units.ts";
import { type Chunks, encrypted } from "../../../platform/backup/encryption.ts";
import { openShelf } from "../../../platform/backup/shelf.ts";
import { streamBackup } from "../../../platform/backup/take.ts";
import { connectDatabase, isOutOfRoom } from "../../../platform/database/connection.ts";
import { createLog } from "../../../platform/log.ts";
import type { Platform } from "../../../platform/platform.ts";
import { openStorage } from "../../../platform/storage/index.ts";
import { neededFiles } from "../../media/index.ts";
import { spareBytes } from "./room.ts";
import type { Outcome } from "./state.ts";

export interface Orders extends Pick<Platform, "settings" | "folder" | "databaseUrl"> {
  name: string;
  parentPid: number;
}

const STRIDE_BYTES = 8 * MEGABYTE;
const WATCH_PARENT_MS = 500;
const DETAIL_LENGTH = 500;

/** Uploads go on meanwhile, so the room is asked for again before each stride. */
async function* aboveFloor(chunks: Chunks, site: Pick<Platform, "storage" | "settings">): Chunks {
  let allowed = 0;
  for await (const chunk of chunks) {
    if (chunk.length > allowed) allowed = Math.min(await spareBytes(site), STRIDE_BYTES);
    if (chunk.length > allowed) throw Object.assign(new Error("reached the floor"), { code: "ENOSPC" });
    allowed -= chunk.length;
    yield chunk;
  }
}

async function backUp({ name, ...orders }: Orders): Promise<void> {
  const { db } = await connectDatabase(orders.databaseUrl, createLog("silent"));
  const site = { ...orders, db, storage: openStorage(orders) };
  const recipients = site.settings.BACKUP_AGE_RECIPIENT;
  const shelf = openShelf(site);
  async function store(plain: Chunks): Promise<void> {
    const chunks = recipients ? await encrypted(plain, recipients) : plain;
    await shelf?.write(name, shelf.place === "folder" ? aboveFloor(chunks, site) : chunks);
  }
  await streamBackup(site, store, { neededFiles });
}

// Unlike death by a signal, an exit clears up first.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
const orders = (await json(process.stdin)) as Orders;
setInterval(() => process.ppid !== orders.parentPid && process.exit(1), WATCH_PARENT_MS);
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const outcome = await backUp(orders).then(
  (): Outcome => ({ fault: null, detail: "" }),
  (error: Error): Outcome => ({
    fault: isOutOfRoom(error) ? "no_room" : "failed",
    detail: error.message.slice(0, DETAIL_LENGTH),
  }),
);
process.stdout.write(JSON.stringify(outcome), () => process.exit());
