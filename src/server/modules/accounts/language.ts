import { currentLanguage } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { assertOffered } from "../../platform/languages.ts";
import type { Platform } from "../../platform/platform.ts";
import { refreshLogins } from "./logins.ts";

/** With null, the account follows whichever browser it is in. */
export async function chooseLanguage(
  platform: Platform,
  tx: Db,
  userId: number,
  language: string | null,
): Promise<void> {
  if (language !== null) assertOffered(language);
  await tx.updateTable("users").set({ language }).where("id", "=", userId).execute();
  refreshLogins(platform, tx, userId);
}

export async function noteBrowserLanguage(db: Db, userId: number): Promise<void> {
  await db
    .updateTable("users")
    .set({ browserLanguage: currentLanguage() })
    .where("id", "=", userId)
    .execute();
}
