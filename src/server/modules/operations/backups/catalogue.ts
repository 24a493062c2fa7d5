// Which backups there are. A backup's name says when it was made, so the shelf is the only record of it.
import type { Backup } from "../../../../contract/api/operations-backups.ts";
import type { Shelf } from "../../../platform/backup/shelf.ts";

const NAME = /^versus-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z\.backup(\.age)?$/;

export function nameBackup(time: Date, isEncrypted: boolean): string {
  return `versus-${time.toISOString().replace(/:|\.\d+/g, "")}.backup${isEncrypted ? ".age" : ""}`;
}

/** The part-file of one of ours. */
export const isDraft = (name: string) =>
  NAME.test(name.replace(/\.by-[\w-]+\.partial$/, "")) && !NAME.test(name);

/** Null for what is not on the shelf, or is not one of ours: a part-file, or something that the operator put there. */
export async function findBackup(shelf: Shelf | null, name: string): Promise<Backup | null> {
  const [, day, hours, minutes, seconds, age] = name.match(NAME) ?? [];
  const time = new Date(`${day}T${hours}:${minutes}:${seconds}Z`);
  const bytes = day && !Number.isNaN(time.getTime()) ? await shelf?.size(name) : null;
  return bytes ? { name, bytes, createdAt: time.toISOString(), isEncrypted: Boolean(age) } : null;
}

/** Newest first. */
export async function listBackups(shelf: Shelf | null): Promise<Backup[]> {
  const backups: Backup[] = [];
  for await (const name of shelf?.list() ?? []) {
    const backup = await findBackup(shelf, name);
    if (backup) backups.push(backup);
  }
  return backups.sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}
