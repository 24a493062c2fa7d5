import type { Backup, BackupStatus } from "../../../../contract/api/operations-backups.ts";
import { BACKUP_LIMITS } from "../../../../contract/backups.ts";
import { msg, t, word } from "../../../../contract/words.ts";
import type { Shelf } from "../../../platform/backup/shelf.ts";
import { readClock } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Settings } from "../../../platform/settings.ts";
import { BucketError } from "../../../platform/storage/index.ts";
import { listBackups } from "./catalogue.ts";
import { nightAfter } from "./rules.ts";
import { type BackupState, loadState } from "./state.ts";

const OLD_MS = BACKUP_LIMITS.oldHours * 60 * 60 * 1000;

export const NEEDS_BUCKET = msg(
  "This site keeps its media in a bucket, so its backups need a bucket too. Give it the BACKUP_S3 settings, and restart it.",
);

export const bucketFailed = ({ reason }: BucketError) =>
  msg("The backups' bucket can't be used ({reason}). Check the BACKUP_S3 settings.", { reason });

/** Once a night, and as soon as it can if the site was down then. Null while nightly backups are off. */
export function nextNightly({ since, startedAt }: BackupState, settings: Settings): Date | null {
  return settings.BACKUP_NIGHTLY === "on" ? nightAfter(startedAt ?? since, settings.BACKUP_HOUR) : null;
}

function wordFault({ fault, detail, isRunning }: BackupState): string | null {
  if (!fault || isRunning) return null;
  if (fault === "unfinished") return t("The last backup was cut short. Make another.");
  if (fault === "failed") return t("The last backup failed: {detail}", { detail });
  return t(
    "The last backup didn't fit on the disk. Make room, or send backups to a bucket with the BACKUP_S3 settings.",
  );
}

async function look(shelf: Shelf | null): Promise<{ newest?: Backup; obstacle?: string }> {
  if (!shelf) return { obstacle: word(NEEDS_BUCKET) };
  try {
    return { newest: (await listBackups(shelf))[0] };
  } catch (error) {
    if (error instanceof BucketError) return { obstacle: word(bucketFailed(error)) };
    throw error;
  }
}

export async function loadStatus(
  { db, settings }: Platform,
  shelf: Shelf | null,
): Promise<BackupStatus & { newest?: Backup }> {
  const [state, now, { newest, obstacle }] = await Promise.all([loadState(db), readClock(db), look(shelf)]);
  const next = nextNightly(state, settings);
  const lastGood = newest ? Date.parse(newest.createdAt) : state.since.getTime();
  return {
    newest,
    isRunning: state.isRunning,
    fault: obstacle ?? wordFault(state),
    isOld: next !== null && now.getTime() - lastGood > OLD_MS,
    place: shelf?.place ?? null,
    nextAt: (shelf && next?.toISOString()) ?? null,
    keptDays: settings.BACKUP_KEEP_DAYS,
    isEncrypted: Boolean(settings.BACKUP_AGE_RECIPIENT),
  };
}
