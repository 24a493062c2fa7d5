import { sql } from "kysely";
import { type FeatureName, switchesOf } from "../../contract/features.ts";
import { msg } from "../../contract/words.ts";
import { forbidden } from "./errors.ts";
import { defineEvent } from "./jobs/index.ts";
import type { CurrentSite } from "./site-settings.ts";

export const featureSwitchedOff = defineEvent<{ name: FeatureName }>("feature switched off");

export const hasFeature = ({ site }: { site: CurrentSite }, name: FeatureName) =>
  site.settings.features[name];

/** For a link to one of a feature's pages, which are gone while it is off. */
export const pathIfOn = (platform: { site: CurrentSite }, name: FeatureName, path: string) =>
  hasFeature(platform, name) ? path : null;

export function assertFeature(platform: { site: CurrentSite }, name: FeatureName): void {
  if (hasFeature(platform, name)) return;
  throw forbidden(
    "feature_off",
    msg(
      "This site has switched off {name, select, ads {ads} wallet {the wallet and its credits} live {live streams} assistant {the assistant} voice {voice} stories {stories} music {music} messages {messages} other {moods}}.",
      { name },
    ),
  );
}

/** The same as `hasFeature`, for a query. */
export const isFeatureOn = (name: FeatureName) =>
  sql<boolean>`(select not features_off && ${sql.lit(`{${switchesOf(name)}}`)} from site_settings)`;
