import type { Generated } from "kysely";
import type { Media } from "../../../contract/api/media.ts";

export type Audience = "public" | "private";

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
      error: string | null;
      createdAt: Generated<Date>;
    };
    mediaGrants: { use: string; mediaId: number; audience: Audience; expiresAt: Date | null };
  }
}
