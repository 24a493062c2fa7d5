// What admins choose in the browser. It is here because pages, mail and sign-up all need it.
import type { SignUpMode } from "../../contract/site.ts";
import type { Db } from "./database/index.ts";

export interface SiteSettings {
  name: string;
  signUp: SignUpMode;
}

declare module "./database/tables.ts" {
  interface Tables {
    siteSettings: SiteSettings;
  }
}

/** A change clears the caches of every process at once. This bounds the wait if that message is lost. */
export const SITE_CACHE_MS = 10_000;

export function loadSiteSettings(db: Db): Promise<SiteSettings> {
  return db.selectFrom("siteSettings").select(["name", "signUp"]).executeTakeFirstOrThrow();
}

export const loadSiteName = async (db: Db) => (await loadSiteSettings(db)).name;
