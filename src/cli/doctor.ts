import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { describeProviders, openAtlas } from "../server/modules/accounts/index.ts";
import { describeModel } from "../server/modules/assistant/index.ts";
import { ffmpegAbilities } from "../server/modules/media/index.ts";
import { checkDisk, checkHttps, checkMail, type Finding } from "../server/modules/operations/index.ts";
import { describeHearing } from "../server/modules/speech/index.ts";
import { backupBucketSettings } from "../server/platform/backup/bucket-shelf.ts";
import { encrypterFor } from "../server/platform/backup/encryption.ts";
import { placeOfBackups } from "../server/platform/backup/shelf.ts";
import { folderHolder, isDataFolder, openDataFolder } from "../server/platform/data-folder.ts";
import { connectDatabase } from "../server/platform/database/connection.ts";
import { OperatorError } from "../server/platform/errors.ts";
import { createLog } from "../server/platform/log.ts";
import { Models } from "../server/platform/models/index.ts";
import { VERSION } from "../server/platform/package.ts";
import {
  installFonts,
  installMediaMtx,
  installMissing,
  MEDIAMTX_VERSION,
  PROGRAMS,
  requirePrograms,
  sitePrograms,
} from "../server/platform/programs/index.ts";
import { checkRedis } from "../server/platform/redis/index.ts";
import { parseSettings, readEnvironment, type Settings } from "../server/platform/settings.ts";
import { checkBucket } from "../server/platform/storage/index.ts";
import { freeBytesAt } from "../server/platform/storage/scratch.ts";
import { assertSameStores } from "./stores.ts";

const MAIL_LIMIT_MS = 30_000;

/** Prints one line, with the check's finding or its fault, and returns whether it passed. */
async function report(label: string, check: () => string | null | Promise<string>): Promise<boolean> {
  try {
    console.log(`ok       ${label}: ${await check()}`);
    return true;
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    console.log(`problem  ${label}: ${error.message}`);
    return false;
  }
}

/** For what a site needs before it opens to the public, and runs without. */
const advise = (label: string, { ok, advice }: Finding) =>
  console.log(`${ok ? "ok      " : "to do   "} ${label}: ${advice}`);

function describeFolder(data: string, settings: Settings): string {
  if (!isDataFolder(data)) return `${resolve(data)} will be set up on the first start`;
  const folder = openDataFolder(data, "site");
  const { path, kind } = folder;
  if (kind === "site") assertSameStores({ folder, settings });
  const holder = folderHolder(path);
  return `${path} holds a ${kind}${holder ? `, running as process ${holder}` : ""}`;
}

async function describeDatabase({ DATABASE_URL }: Settings): Promise<string> {
  if (!DATABASE_URL) return "private, in the data folder";
  const { pool } = await connectDatabase(DATABASE_URL, createLog("silent"));
  const { rows } = await pool.query("show server_version").finally(() => pool.end());
  return `PostgreSQL ${rows[0].server_version}, at DATABASE_URL`;
}

async function describeRedis({ REDIS_URL }: Settings): Promise<string> {
  return REDIS_URL ? `${await checkRedis(REDIS_URL)}, at REDIS_URL` : "not used (REDIS_URL is not set)";
}

async function describeStorage(settings: Settings): Promise<string> {
  if (!settings.S3_BUCKET) return "in the data folder";
  await checkBucket(settings);
  return `in the bucket ${settings.S3_BUCKET}, at ${settings.S3_ENDPOINT}`;
}

async function describeEncoder(): Promise<string> {
  const { encodesH264 } = await ffmpegAbilities();
  if (!encodesH264) throw new OperatorError("this ffmpeg lacks libx264; install a build that has it");
  return "libx264, with HDR tone mapping";
}

async function describeMail(settings: Settings): Promise<string> {
  if (!settings.SMTP_URL)
    return "off (SMTP_URL is not set); `versus reset-link` helps with forgotten passwords";
  const { ok, advice } = await checkMail(settings, MAIL_LIMIT_MS);
  if (!ok) throw new OperatorError(advice);
  return advice;
}

async function describeBackups(settings: Settings): Promise<string> {
  const { BACKUP_NIGHTLY, BACKUP_KEEP_DAYS, BACKUP_AGE_RECIPIENT, BACKUP_S3_BUCKET } = settings;
  if (!placeOfBackups(settings)) return "only by `versus backup`, until BACKUP_S3_BUCKET is set";
  if (BACKUP_AGE_RECIPIENT) await encrypterFor(BACKUP_AGE_RECIPIENT);
  if (BACKUP_S3_BUCKET) await checkBucket(backupBucketSettings(settings));
  return [
    BACKUP_NIGHTLY === "on" ? "nightly" : "on request",
    BACKUP_S3_BUCKET ? `in the bucket ${BACKUP_S3_BUCKET}` : "in the data folder",
    BACKUP_AGE_RECIPIENT ? "encrypted" : "unencrypted",
    `kept for ${BACKUP_KEEP_DAYS} days`,
  ].join(", ");
}

function describeLive({ LIVE_API_URL }: Settings): string {
  if (LIVE_API_URL) return `by the MediaMTX at ${LIVE_API_URL}`;
  const program = PROGRAMS.mediamtx.find();
  return program
    ? `by ${program}`
    : `off, because MediaMTX ${MEDIAMTX_VERSION} is missing; \`versus doctor --install\` gets it`;
}

async function describeLocations({ LOCATION_MMDB }: Settings): Promise<string> {
  if (!LOCATION_MMDB) return "shown as Unknown (LOCATION_MMDB is not set)";
  await openAtlas(LOCATION_MMDB);
  return `from ${LOCATION_MMDB}`;
}

export async function doctor({ data, install }: { data: string; install?: boolean }): Promise<void> {
  const settings = parseSettings(readEnvironment(data), { demo: false });
  const programs = sitePrograms(settings);
  if (install) {
    installMissing(programs);
    installFonts();
    await installMediaMtx();
  }

  const models = new Models(data, settings, createLog("silent"));
  const passed = [await report("Versus", () => `${VERSION}, on Node.js ${process.versions.node}`)];
  for (const name of programs) {
    const locate = () => {
      requirePrograms([name]);
      return PROGRAMS[name].find();
    };
    passed.push(await report(PROGRAMS[name].label, locate));
  }
  if (PROGRAMS.ffmpeg.find()) passed.push(await report("Video encoding", describeEncoder));
  passed.push(
    await report(
      "Fonts",
      () =>
        PROGRAMS.fonts.find() ??
        "some scripts can't be written on clips; `versus doctor --install` gets Noto",
    ),
    await report("Data folder", () => describeFolder(data, settings)),
    await report("Database", () => describeDatabase(settings)),
    await report("Redis", () => describeRedis(settings)),
    await report("Files", () => describeStorage(settings)),
    await report("Backups", () => describeBackups(settings)),
    await report("Public address", () => settings.PUBLIC_URL ?? "the address served (PUBLIC_URL is not set)"),
    await report("Mail", () => describeMail(settings)),
    await report("Sign-in providers", () => describeProviders(settings)),
    await report("Live streams", () => describeLive(settings)),
    await report("Speech", () => settings.TTS_PROVIDER ?? "by the browser (TTS_PROVIDER is not set)"),
    await report("Speech model", () => describeHearing(models)),
    await report("Language model", () => describeModel(models, settings).finally(() => models.close())),
    await report("Login locations", () => describeLocations(settings)),
    await report("Proxies in front", () => String(settings.TRUST_PROXY)),
  );
  advise("HTTPS", checkHttps(settings));
  if (existsSync(data)) advise("Disk", checkDisk(settings, await freeBytesAt(data)));
  if (!passed.includes(false)) return;
  const lacksPrograms = programs.some((name) => !PROGRAMS[name].find());
  const next = lacksPrograms ? "`versus doctor --install` gets missing programs" : "then run this again";
  throw new OperatorError(`Mend each problem above; ${next}.`);
}
