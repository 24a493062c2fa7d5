// Where the site keeps its rows and files. A command that looked elsewhere would report on the wrong data.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { DataFolder } from "../server/platform/data-folder.ts";
import { OperatorError } from "../server/platform/errors.ts";
import type { Settings } from "../server/platform/settings.ts";

interface Place {
  folder: DataFolder;
  settings: Settings;
}

const fileOf = ({ folder }: Place) => join(folder.path, "stores.txt");

/** With no password in it. */
function describe({ settings: { DATABASE_URL, S3_BUCKET } }: Place): string {
  const address = DATABASE_URL?.replace(/^\w+:\/\/(.*@)?/, "").replace(/\?.*/, "");
  const database = address ? `the database at ${address}` : "the private database";
  return `${database} and ${S3_BUCKET ? `the bucket ${S3_BUCKET}` : "the data folder's files"}`;
}

const lastUsed = (place: Place) => (existsSync(fileOf(place)) ? readFileSync(fileOf(place), "utf8") : null);

export function rememberStores(place: Place): void {
  if (lastUsed(place) === describe(place)) return;
  const draft = `${fileOf(place)}.${process.pid}.draft`;
  writeFileSync(draft, describe(place), { flush: true });
  renameSync(draft, fileOf(place));
}

export function assertSameStores(place: Place): void {
  const last = lastUsed(place);
  if (last === null || last === describe(place)) return;
  throw new OperatorError(
    `The site last ran with ${last}, but this command's settings name ${describe(place)}: put the site's settings in ${join(place.folder.path, ".env")}, which both read.`,
  );
}
