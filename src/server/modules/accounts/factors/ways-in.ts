import { msg } from "../../../../contract/words.ts";
import { acquireLock, type Db, transact } from "../../../platform/database/index.ts";
import { conflict } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { hasPassword } from "../passwords.ts";
import { loadMe } from "../people.ts";
import { listProviders } from "../providers/catalogue.ts";
import { connectedProviders } from "../providers/connections.ts";

async function canSignIn({ mail, settings }: Platform, tx: Db, userId: number): Promise<boolean> {
  if (await hasPassword(tx, userId)) return true;
  if (mail.isSetUp && (await loadMe(tx, userId)).emailVerified) return true;
  if (await tx.selectFrom("passkeys").select("id").where("userId", "=", userId).executeTakeFirst())
    return true;
  const connected = await connectedProviders(tx, userId);
  return listProviders(settings).some(({ id }) => connected.includes(id));
}

/** Runs `remove`, unless that would lock the owner out. */
export function removeWayIn(platform: Platform, userId: number, remove: (tx: Db) => Promise<unknown>) {
  return transact(platform.db, async (tx) => {
    await acquireLock(tx, "ways in", userId);
    const couldSignIn = await canSignIn(platform, tx, userId);
    await remove(tx);
    if (!couldSignIn || (await canSignIn(platform, tx, userId))) return;
    throw conflict(
      "last_way_in",
      msg("That is your only way to sign in. Add a password or a passkey first."),
    );
  });
}
