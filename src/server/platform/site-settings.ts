// What admins choose in the browser. It is here because pages, mail and sign-up all need it.

import type { Look } from "../../contract/api/site-look.ts";
import { type FeatureName, type Features, featuresWithout } from "../../contract/features.ts";
import { ENGLISH } from "../../contract/languages.ts";
import type { SignUpMode } from "../../contract/site.ts";
import type { Bus } from "./bus.ts";
import type { Db } from "./database/index.ts";
import { ifKnown, inLanguage } from "./languages.ts";
import type { Log } from "./log.ts";
import { loadLook } from "./site-look.ts";

export interface SiteSettings {
  name: string;
  signUp: SignUpMode;
  /** For visitors whose browser names none that we have, and for what everyone sees alike. */
  language: string;
  features: Features;
}

declare module "./database/tables.ts" {
  interface Tables {
    siteSettings: Omit<SiteSettings, "features"> & { featuresOff: FeatureName[] };
  }
}

/** A change clears the caches of every process at once. This bounds the wait if that message is lost. */
export const SITE_CACHE_MS = 10_000;

export async function loadSiteSettings(db: Db): Promise<SiteSettings> {
  const { featuresOff, ...settings } = await db
    .selectFrom("siteSettings")
    .select(["name", "signUp", "language", "featuresOff"])
    .executeTakeFirstOrThrow();
  return {
    ...settings,
    language: ifKnown(settings.language) ?? ENGLISH,
    features: featuresWithout(featuresOff),
  };
}

export const loadSiteName = async (db: Db) => (await loadSiteSettings(db)).name;

/** The settings as this process last read them, for what every request needs with no query. */
export interface CurrentSite {
  readonly settings: SiteSettings;
  readonly look: Look;
  /** The database has every process do this after a change. Call it so that the very next request here knows. */
  reload(): Promise<void>;
}

export async function followSite(db: Db, bus: Bus, log: Log): Promise<CurrentSite> {
  let reading = Promise.resolve();
  const site = {
    settings: await loadSiteSettings(db),
    look: await loadLook(db),
    reload() {
      // In turn, so that an older answer can't arrive last.
      reading = reading
        .then(async () => {
          site.settings = await loadSiteSettings(db);
          site.look = await loadLook(db);
        })
        .catch((err) => log.warn({ err }, "could not read the site's settings"));
      return reading;
    },
  };
  bus.channel("site-settings").subscribe(site.reload);
  bus.afterGap(site.reload);
  return site;
}

/** For words that are for nobody in particular, such as a job's or a link picture's. */
export const inSiteLanguage = <T>({ site }: { site: CurrentSite }, work: () => T): T =>
  inLanguage(site.settings.language, work);
