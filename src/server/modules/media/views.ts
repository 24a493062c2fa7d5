import { buffer } from "node:stream/consumers";
import type { Expression } from "kysely";
import { jsonArrayFrom, jsonObjectFrom } from "kysely/helpers/postgres";
import type { Media } from "../../../contract/api/media.ts";
import { ownNameOf } from "../../../contract/languages.ts";
import { MEDIA_SIGNAL } from "../../../contract/media.ts";
import { t } from "../../../contract/words.ts";
import { anyOf, type Db, Lookup, prepared, type Slots } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { isRecalled } from "./borrowing.ts";
import { qualityLabel } from "./convert/plan.ts";
import { DRAFT_NAME } from "./drafts.ts";
import { errorOf } from "./failures.ts";
import { fileKey, fileUrl } from "./files.ts";
import type { FileRole, FileRow, MediaRow } from "./tables.ts";
import { isWithheld } from "./withholding.ts";

const MAIN_ROLE = { video: "rendition", image: "variant", audio: "sound" } as const;

const SHOWN_COLUMNS = [
  "id",
  "status",
  "kind",
  "width",
  "height",
  "durationSeconds",
  "failure",
  "error",
  "placeholder",
  "waveform",
  "coverSeconds",
  "altText",
  "isOneTake",
  "transcription",
] as const;
const FILE_COLUMNS = ["name", "role", "bytes", "width", "height", "language", "isAutomatic"] as const;
type ShownFile = Pick<FileRow, (typeof FILE_COLUMNS)[number]>;
type ShownRow = Pick<MediaRow, (typeof SHOWN_COLUMNS)[number]> & {
  files: ShownFile[];
  isWithheld: boolean;
  isRecalled: boolean;
};

function toMedia(row: ShownRow, urlOf: typeof fileUrl): Media {
  const { id, status, kind, width, height, durationSeconds, files } = row;
  const { placeholder, waveform, coverSeconds, altText, isOneTake } = row;
  const filesOf = (role: FileRole) => files.filter((file) => file.role === role);
  const bestUrl = (role: FileRole) => {
    const best = filesOf(role).at(-1);
    return best ? urlOf(id, best.name) : null;
  };
  const toPicture = (file: ShownFile) => ({
    url: urlOf(id, file.name),
    width: file.width ?? 0,
    height: file.height ?? 0,
  });
  const toRendition = (file: ShownFile) => {
    if (file.bytes === null) return [];
    const { url, width, height } = toPicture(file);
    const bitrate = Math.round((file.bytes * 8) / (durationSeconds || 1));
    return {
      url,
      width,
      height,
      label: qualityLabel({ width, height }),
      bitrate,
      isDraft: file.name === DRAFT_NAME,
    };
  };
  const toTrack = ({ name, language, isAutomatic }: ShownFile) => {
    if (!language) return [];
    const label = isAutomatic
      ? t("{language} (automatic)", { language: ownNameOf(language) })
      : ownNameOf(language);
    return { language, label, isAutomatic, url: urlOf(id, name) };
  };

  return {
    id,
    status,
    kind,
    width,
    height,
    durationSeconds,
    error: errorOf(row),
    errorCode: row.failure?.code ?? null,
    placeholder,
    waveform,
    coverSeconds,
    altText,
    isOneTake,
    transcription: row.transcription,
    url: bestUrl(MAIN_ROLE[kind]),
    posterUrl: bestUrl("poster"),
    renditions: filesOf("rendition").flatMap(toRendition),
    variants: filesOf("variant").map(toPicture),
    captions: files.flatMap(toTrack),
  };
}

function shownMedia(db: Db) {
  return db
    .selectFrom("media")
    .select(SHOWN_COLUMNS)
    .select((eb) => {
      const files = eb
        .selectFrom("mediaFiles")
        .select(FILE_COLUMNS)
        .whereRef("mediaFiles.mediaId", "=", "media.id");
      return jsonArrayFrom(files.orderBy("mediaFiles.width").orderBy("language")).as("files");
    })
    .select([isWithheld().as("isWithheld"), isRecalled().as("isRecalled")]);
}

const selectMedia = prepared((db, { ids }: Slots<{ ids: number[] }>) =>
  shownMedia(db).where("id", "=", anyOf(ids)),
);

const loadRows = async (db: Db, ids: number[]) => (ids.length > 0 ? selectMedia(db, { ids }) : []);

/** Every page already knows how to show an upload that failed. */
const AS_WITHHELD = {
  status: "failed" as const,
  failure: { code: "withheld" } as const,
  files: [],
  placeholder: null,
  waveform: null,
  altText: "",
};

const AS_RECALLED = { ...AS_WITHHELD, failure: { code: "recalled" } as const };

/** For a query: what `showMedia` needs of the upload whose id is in this column, or null. It checks no access. */
export const mediaRow = (db: Db, id: Expression<number | null>) =>
  jsonObjectFrom(shownMedia(db).where("media.id", "=", id));

export function showMedia(row: ShownRow, urlOf = fileUrl): Media {
  if (row.isWithheld) return toMedia({ ...row, ...AS_WITHHELD }, urlOf);
  return toMedia(row.isRecalled && row.status !== "failed" ? { ...row, ...AS_RECALLED } : row, urlOf);
}

/**
 * These uploads, in one query. It checks no access: the caller has decided that they may be shown.
 * A caller that serves the files itself gives their addresses with `urlOf`.
 */
export async function loadMedia(db: Db, ids: number[], urlOf = fileUrl): Promise<Lookup<Media>> {
  const rows = await loadRows(db, ids);
  return new Lookup(rows.map((row) => showMedia(row, urlOf)));
}

/** Like `loadMedia`, but for moderators: it shows what has been withheld. */
export async function loadEvidence(db: Db, ids: number[]): Promise<Lookup<Media>> {
  return new Lookup((await loadRows(db, ids)).map((row) => toMedia(row, fileUrl)));
}

export async function viewMedia(db: Db, id: number): Promise<Media> {
  return (await loadMedia(db, [id])).get(id);
}

/** The poster of a ready video or photo, as a JPEG's bytes. It checks no access. */
export async function readPoster({ db, storage }: Platform, mediaId: number): Promise<Buffer> {
  const { name } = await db
    .selectFrom("mediaFiles")
    .select("name")
    .where((eb) => eb.and({ mediaId, role: "poster" }))
    .executeTakeFirstOrThrow();
  return buffer(await storage.read(fileKey(mediaId, name)));
}

/** The smallest copy of a photo that is this wide, or else its largest. Null once it is withheld. It checks no other access. */
export async function readVariant(
  { db, storage }: Platform,
  mediaId: number,
  leastWidth: number,
): Promise<Buffer | null> {
  const { variants = [] } = (await loadMedia(db, [mediaId], fileKey)).find(mediaId) ?? {};
  const variant = variants.find(({ width }) => width >= leastWidth) ?? variants.at(-1);
  return variant ? buffer(await storage.read(variant.url)) : null;
}

export function signalOwner({ push }: Platform, db: Db, { ownerId }: Pick<MediaRow, "ownerId">): void {
  push.signal(db, `user:${ownerId}`, MEDIA_SIGNAL);
}
