import { ARENA_TOPIC } from "../../../contract/battles.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import type { Platform } from "../../platform/platform.ts";
import { quoteTitle } from "../../platform/titles.ts";
import { changeBattle } from "./life-cycle.ts";

export function setFeatured(
  platform: Platform,
  id: number,
  featured: boolean,
  actorId: number,
): Promise<void> {
  return changeBattle(platform, platform.db, id, async (tx, battle) => {
    if (battle.featured === featured) return;
    await tx.updateTable("battles").set({ featured }).where("id", "=", id).execute();
    platform.push.signal(tx, ARENA_TOPIC);
    const action = featured ? "battle_featured" : "battle_unfeatured";
    await recordStaffAction(tx, { actorId, action, subject: `battle:${id}`, detail: quoteTitle(battle) });
  });
}
