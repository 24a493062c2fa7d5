import type { Generated, Selectable } from "kysely";
import type { Media } from "../../../contract/api/media.ts";
import type { Privacy } from "../../../contract/privacy.ts";
import type { Tables } from "../../platform/database/tables.ts";
import type { Source } from "./convert/cost.ts";
import type { Recording } from "./convert/probe.ts";
import type { Failure } from "./failures.ts";
import type { Edit } from "./render/edit.ts";

/**
 * `everyone` is `public` that no block can touch, for a battle's clips. `admins` is for what awaits review, and
 * `moderators` for what was reported. `withheld` is for what was removed: it cancels all grants but that one.
 */
export type Audience = Privacy | "everyone" | "admins" | "moderators" | "withheld";
export type FileRole = "rendition" | "variant" | "sound" | "poster" | "captions" | "superseded";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    media: {
      id: Generated<number>;
      ownerId: number;
      kind: Media["kind"];
      status: Generated<Media["status"]>;
      width: number | null;
      height: number | null;
      durationSeconds: number | null;
      failure: Failure | null;
      /** Only on rows from releases that stored words. */
      error: string | null;
      tries: Generated<number>;
      placeholder: string | null;
      waveform: number[] | null;
      coverSeconds: number | null;
      altText: Generated<string>;
      sourceHash: Buffer | null;
      sourceStart: Generated<number>;
      isOneTake: Generated<boolean>;
      transcription: Media["transcription"];
      transcriptionLanguage: string | null;
      /** See borrowing.ts. */
      borrowedUses: string[] | null;
      isForEditing: Generated<boolean>;
      createdAt: Generated<Date>;
    };
    mediaOriginals: {
      mediaId: number;
      bytes: number;
      recording: Recording | null;
      /** Only the trims of earlier releases start later than 0. */
      startSeconds: Generated<number>;
      expectedBytes: Generated<number>;
    };
    mediaEdits: { mediaId: number; edit: Edit; outline: Source; expectedBytes: number };
    mediaFiles: {
      mediaId: number;
      name: string;
      role: FileRole;
      bytes: number | null;
      width: number | null;
      height: number | null;
      language: string | null;
      isAutomatic: Generated<boolean>;
      words: string | null;
    };
    mediaGrants: {
      use: string;
      mediaId: number;
      audience: Audience;
      expiresAt: Date | null;
      frozen: Generated<boolean>;
      eraseAt: Date | null;
      outlivesOwner: Generated<boolean>;
      viewerIds: number[] | null;
    };
    reservations: { use: string; ownerId: number | null; bytes: number; onDisk: boolean; expiresAt: Date };
    uploads: {
      id: string;
      ownerId: number;
      bytes: number;
      mediaId: number | null;
      receivedBytes: Generated<number>;
      pieces: Generated<string[]>;
      metadata: string | null;
      isForEditing: Generated<boolean>;
      ticketAt: Date | null;
      createdAt: Generated<Date>;
    };
  }
}

export type MediaRow = Selectable<Tables["media"]>;
export type FileRow = Selectable<Tables["mediaFiles"]>;
export type UploadRow = Selectable<Tables["uploads"]>;
