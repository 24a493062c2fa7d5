// When backups are made, and which of them go. Every list is newest first.
import type { Backup } from "../../../../contract/api/operations-backups.ts";
import { DAY_MS } from "../../../../contract/units.ts";

type Kept = Pick<Backup, "bytes" | "createdAt">;

export const bytesOf = (backups: Kept[]) => backups.reduce((sum, { bytes }) => sum + bytes, 0);

/** The first time after `time` that the server's own clock shows this hour. */
export function nightAfter(time: Date, hour: number): Date {
  const night = new Date(time);
  night.setHours(hour, 0, 0, 0);
  if (night <= time) night.setDate(night.getDate() + 1);
  return night;
}

export const isExpired = ({ createdAt }: Kept, now: Date, keptDays: number) =>
  now.getTime() - Date.parse(createdAt) > keptDays * DAY_MS;

/** The fewest of the oldest whose going frees this much. The newest is never among them, so they may free less. */
export function oldestFreeing<Each extends Kept>(backups: Each[], bytes: number): Each[] {
  const going: Each[] = [];
  for (const backup of backups.slice(1).reverse()) if (bytesOf(going) < bytes) going.push(backup);
  return going;
}

/** Backups may take half of the room above the disk's floor, so that they never stop uploads by themselves. */
export const overTheirShare = <Each extends Kept>(backups: Each[], spareBytes: number) =>
  oldestFreeing(backups, (bytesOf(backups) - spareBytes) / 2);
