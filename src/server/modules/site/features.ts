import { FEATURE_NAMES, type Features } from "../../../contract/features.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import type { Db } from "../../platform/database/index.ts";
import { featureSwitchedOff } from "../../platform/features.ts";
import type { Platform } from "../../platform/platform.ts";

export async function switchFeatures({ jobs }: Platform, tx: Db, actorId: number, wanted: Partial<Features>) {
  const { featuresOff: before } = await tx
    .selectFrom("siteSettings")
    .select("featuresOff")
    .forUpdate()
    .executeTakeFirstOrThrow();
  const featuresOff = FEATURE_NAMES.filter((name) => !(wanted[name] ?? !before.includes(name)));
  await tx.updateTable("siteSettings").set({ featuresOff }).execute();
  for (const name of FEATURE_NAMES) {
    const isOff = featuresOff.includes(name);
    if (isOff === before.includes(name)) continue;
    const action = isOff ? "feature_switched_off" : "feature_switched_on";
    await recordStaffAction(tx, { actorId, action, subject: "site", detail: { code: "feature", name } });
    if (isOff) await jobs.announce(tx, featureSwitchedOff, { name });
  }
}
