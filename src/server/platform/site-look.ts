// The look that admins chose. It is here because pages, mail and pictures all wear it.
import { createHash } from "node:crypto";
import type { Colours, Look } from "../../contract/api/site-look.ts";
import { markUrlOf, type Shades, STOCK_SHADES } from "../../contract/look.ts";
import type { Db } from "./database/index.ts";

export type StoredLook = Omit<Look, "version" | "shades" | "markUrl">;

declare module "./database/tables.ts" {
  interface Tables {
    siteLook: StoredLook;
  }
}

export const hasColours = (colours: Partial<Colours>) => Object.values(colours).some(Boolean);

/** A site with the stock colours never loads the colour library. */
export const shadesOf = async (colours: Partial<Colours>): Promise<Shades> =>
  hasColours(colours) ? (await import("./shades.ts")).deriveShades(colours) : STOCK_SHADES;

export const selectLook = (db: Db) =>
  db.selectFrom("siteLook").select(["shortName", "colours", "logo", "banner", "crown", "usesOwnClips"]);

export async function loadLook(db: Db): Promise<Look> {
  const stored = await selectLook(db).executeTakeFirstOrThrow();
  const shades = await shadesOf(stored.colours);
  const version = createHash("sha256")
    .update(JSON.stringify([shades, stored.logo]))
    .digest("hex")
    .slice(0, 10);
  return { ...stored, shades, version, markUrl: markUrlOf(shades) };
}
