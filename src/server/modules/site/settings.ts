import type { SetupChoices } from "../../../contract/api/site.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { assertOffered } from "../../platform/languages.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadSiteSettings } from "../../platform/site-settings.ts";
import { changeSite } from "./changing.ts";
import { switchFeatures } from "./features.ts";

const ACTIONS = [
  ["name", "site_renamed"],
  ["signUp", "sign_up_changed"],
  ["language", "language_changed"],
] as const;

export function changeSettings(platform: Platform, actorId: number, changes: Partial<SetupChoices>) {
  if (changes.language !== undefined) assertOffered(changes.language);
  return changeSite(platform, async (tx) => {
    if (changes.features) await switchFeatures(platform, tx, actorId, changes.features);
    const before = await loadSiteSettings(tx);
    for (const [setting, action] of ACTIONS) {
      const value = changes[setting];
      if (value === undefined || value === before[setting]) continue;
      await tx.updateTable("siteSettings").set(setting, value).execute();
      const detail = { code: "changed", from: before[setting], to: value } as const;
      await recordStaffAction(tx, { actorId, action, subject: "site", detail });
    }
  });
}
