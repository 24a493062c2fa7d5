// One person's archive, written as fast as its reader takes it.
import type { Readable } from "node:stream";
import { ReadableStream as NodeWebStream } from "node:stream/web";
import type { ZipWriter } from "@zip.js/zip.js";
import type { Me } from "../../../contract/api/accounts.ts";
import { t } from "../../../contract/words.ts";
import { readClock } from "../../platform/database/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { withRuns } from "./records.ts";

type Zip = ZipWriter<unknown>;

const readme = ({ username }: Me, siteName: string, time: Date) =>
  `${[
    t("Your data from {siteName}\nFor @{username}, as of {time}", {
      siteName,
      username,
      time: time.toISOString(),
    }),
    t(
      "Each .json file holds one part of the site, as named lists. Any text editor\nopens them. Times are in UTC, and one credit is one US cent.",
    ),
    t(
      'media/ has a folder for each upload, named by the id that media.json lists and\nthat posts, stories and battle entries give as "mediaId". It holds the best\ncopy that the site has. The file as you sent it is kept for only a short time;\nwhile it is, it is there too, as "original".',
    ),
    t(
      "Left out: your password, 2FA secret, passkeys' keys, login tokens and stream\nkeys, and whatever is private to other people.",
    ),
    t("This archive holds your private messages and your email address. Keep it safe."),
  ].join("\n\n")}\n`;

async function addFile(
  zip: Zip,
  path: string,
  source: Readable,
  size: number,
  level?: number,
): Promise<void> {
  // Readable.toWeb would read thousands of chunks ahead of a slow download.
  const readable = NodeWebStream.from(source) as ReadableStream;
  const reader = { readable, size };
  try {
    await zip.add(path, reader, { level });
  } finally {
    source.destroy();
  }
}

function addRecords(platform: Platform, zip: Zip, modules: Module[], userId: number) {
  return withRuns(platform, modules, userId, async (files) => {
    for (const [name, file] of files) {
      const { size } = await file.stat();
      await addFile(zip, name, file.createReadStream({ start: 0 }), size);
    }
  });
}

async function addStoredFiles({ db, storage }: Platform, zip: Zip, modules: Module[], userId: number) {
  for (const { personalData } of modules) {
    for await (const { key, path } of personalData?.exportFiles?.(db, userId) ?? []) {
      const size = await storage.size(key);
      // Media is compressed already.
      if (size !== null) await addFile(zip, path, await storage.read(key), size, 0);
    }
  }
}

export async function writeArchive(platform: Platform, modules: Module[], owner: Me, to: WritableStream) {
  // Loaded on first use, to keep it out of the site's start.
  const { TextReader, ZipWriter } = await import("@zip.js/zip.js");
  const zip = new ZipWriter(to, { useWebWorkers: false });
  await zip.add(
    "README.txt",
    new TextReader(readme(owner, platform.publicUrl, await readClock(platform.db))),
  );
  await addRecords(platform, zip, modules, owner.id);
  await addStoredFiles(platform, zip, modules, owner.id);
  await zip.close();
}
