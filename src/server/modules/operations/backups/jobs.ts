// Making backups, by hand and each night, and telling admins when that stops working.
import { DAY_MS } from "../../../../contract/units.ts";
import type { Shelf } from "../../../platform/backup/shelf.ts";
import { acquireLock, type Db, now, readClock, transact } from "../../../platform/database/index.ts";
import { defineJob, type JobContext, type JobHandler, scheduledJob } from "../../../platform/jobs/index.ts";
import { runJsonProgram } from "../../../platform/json-program.ts";
import type { Notifiables } from "../../../platform/notifiable.ts";
import { programArguments } from "../../../platform/package.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isAdmin, notify, withdrawNotifications } from "../../notifications/index.ts";
import type { Orders } from "./backup-program.ts";
import { nameBackup } from "./catalogue.ts";
import { makeRoom, pruneBackups } from "./room.ts";
import { adminIds, BACKUP_JOB, loadState, type Outcome, signalAdmins } from "./state.ts";
import { loadStatus, nextNightly } from "./status.ts";

const PROGRAM = programArguments("server/modules/operations/backups/backup-program");
/** Over before the next night's is due. */
const PROGRAM_LIMITS = { timeout: DAY_MS * 0.75, maxBuffer: 1_000_000 };
const SUBJECT = "backups:1";

/** The further tries are for a site that stops or crashes meanwhile. */
const makeBackup = defineJob<null>(BACKUP_JOB, { lane: "backup", attempts: 3 });

export const backupNotifiable: Notifiables = {
  backups: {
    describe: async () => [{ id: 1, path: "/admin/backups" }],
    isVisible: (_id, readerId) => isAdmin(readerId),
  },
};

/** Returns whether it started one, which it doesn't while another is under way. */
export function startBackup(platform: Platform, db: Db): Promise<boolean> {
  return transact(db, async (tx) => {
    await acquireLock(tx, "start a backup");
    if ((await loadState(tx)).isRunning) return false;
    await tx.updateTable("backupState").set({ startedAt: now, fault: "unfinished", detail: "" }).execute();
    await makeBackup.queue(tx, null, { line: "site" });
    await signalAdmins(platform, tx);
    return true;
  });
}

/** Each admin is told once, until a backup that works takes the warning back. */
async function warn(platform: Platform, db: Db, event: "backup_failed" | "backup_old"): Promise<void> {
  await notify(platform, db, { event, to: await adminIds(db), subject: SUBJECT });
}

async function write(platform: Platform, shelf: Shelf, signal: AbortSignal): Promise<Outcome> {
  const { db, settings, folder, databaseUrl } = platform;
  if (!(await makeRoom(platform, shelf))) return { fault: "no_room", detail: "" };
  const name = nameBackup(await readClock(db), Boolean(settings.BACKUP_AGE_RECIPIENT));
  const orders: Orders = { settings, folder, databaseUrl, name, parentPid: process.pid };
  return runJsonProgram(PROGRAM, [JSON.stringify(orders)], { ...PROGRAM_LIMITS, signal });
}

const prune = (platform: Platform, shelf: Shelf) =>
  pruneBackups(platform, shelf).catch((err) => platform.log.warn({ err }, "could not delete old backups"));

async function make(platform: Platform, shelf: Shelf, { signal, isLastAttempt }: JobContext): Promise<void> {
  const { db, log } = platform;
  if ((await loadState(db)).fault !== "unfinished") return;
  const outcome = await write(platform, shelf, signal).catch((err): Outcome => {
    if (!isLastAttempt) throw err;
    log.error({ err }, "a backup was cut short");
    return { fault: "unfinished", detail: "" };
  });
  if (outcome.fault) log.warn(outcome, "could not make a backup");
  else await prune(platform, shelf);
  await transact(db, async (tx) => {
    await tx.updateTable("backupState").set(outcome).execute();
    await (outcome.fault
      ? warn(platform, tx, "backup_failed")
      : withdrawNotifications(platform, tx, SUBJECT));
    await signalAdmins(platform, tx);
  });
}

async function tend(platform: Platform, shelf: Shelf | null): Promise<void> {
  const { db, settings } = platform;
  const state = await loadState(db);
  if (state.isRunning) return;
  if (state.fault) await warn(platform, db, "backup_failed");
  if (shelf) await prune(platform, shelf);
  const next = nextNightly(state, settings);
  if (shelf && next && next <= (await readClock(db))) await startBackup(platform, db);
  else if ((await loadStatus(platform, shelf)).isOld) await warn(platform, db, "backup_old");
}

export const backupJobs = (platform: Platform, shelf: Shelf | null): JobHandler[] => [
  ...(shelf ? [makeBackup.handle((_, context) => make(platform, shelf, context))] : []),
  scheduledJob("backups:tend", "0 * * * *", () => tend(platform, shelf)),
];
