import type { Role } from "../../../contract/accounts.ts";
import type { Platform } from "../../platform/platform.ts";
import { refreshLogins } from "./logins.ts";

export async function setRole(platform: Platform, userId: number, role: Role): Promise<void> {
  await platform.db.updateTable("users").set({ role }).where("id", "=", userId).execute();
  refreshLogins(platform, platform.db, userId);
}
