import type { Security } from "../../../contract/api/accounts-security.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Auth } from "./auth.ts";
import { atlasOf } from "./devices/locations.ts";
import { listPasskeys } from "./factors/passkeys.ts";
import { hasPassword } from "./passwords.ts";
import { connectedProviders } from "./providers/connections.ts";

async function countBackupCodes(auth: Auth, userId: number): Promise<number> {
  const { backupCodes } = await auth.api.viewBackupCodes({ body: { userId: String(userId) } });
  return backupCodes.length;
}

export async function loadSecurity(platform: Platform, auth: Auth, userId: number): Promise<Security> {
  const { db } = platform;
  const switches = await db
    .selectFrom("users")
    .select(["twoFactorEnabled", "loginNotifications"])
    .where("id", "=", userId)
    .executeTakeFirstOrThrow();
  return {
    ...switches,
    hasPassword: await hasPassword(db, userId),
    backupCodesLeft: switches.twoFactorEnabled ? await countBackupCodes(auth, userId) : 0,
    passkeys: await listPasskeys(db, userId),
    providers: await connectedProviders(db, userId),
    locationCredits: (await atlasOf(platform)).credits,
  };
}
