// Makes the first admin: whoever has the link that the server printed.
import { randomBytes } from "node:crypto";
import type { SetupChoices } from "../../../contract/api/site.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { forbidden } from "../../platform/errors.ts";
import { type Platform, within } from "../../platform/platform.ts";
import { isSameSecret } from "../../platform/secrets.ts";
import { hasAdmin, loadMe, lockRoles, setRole } from "../accounts/index.ts";
import { chooseArenas } from "../arenas/index.ts";
import { changeSite } from "./changing.ts";
import { changeSettings } from "./settings.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    setupLink: { token: string };
  }
}

const findLink = (db: Db) => db.selectFrom("setupLink").select("token");

/** The link's path, which is the same for every process and every start. Null once the site has an admin. */
export function issueSetupPath(db: Db): Promise<string | null> {
  return transact(db, async (tx) => {
    await lockRoles(tx);
    if (await hasAdmin(tx)) return null;
    await tx
      .insertInto("setupLink")
      .values({ token: randomBytes(32).toString("base64url") })
      .onConflict((earlier) => earlier.doNothing())
      .execute();
    return `/setup#${(await findLink(tx).executeTakeFirstOrThrow()).token}`;
  });
}

/** The database deletes the link as soon as there is an admin. */
export async function setupLinkWorks(db: Db, token: string): Promise<boolean> {
  const link = await findLink(db).executeTakeFirst();
  return link !== undefined && isSameSecret(token, link.token);
}

/** All or nothing. An admin needs no link, so sending it again after a lost reply works. */
export function finishSetup(platform: Platform, userId: number, token: string, choices: SetupChoices) {
  return changeSite(platform, async (tx) => {
    await lockRoles(tx);
    if ((await loadMe(tx, userId)).role !== "admin" && !(await setupLinkWorks(tx, token))) {
      throw forbidden(
        "dead_setup_link",
        msg("This set-up link is incomplete, or the site has an admin already."),
      );
    }
    await setRole(within(platform, tx), userId, "admin");
    await changeSettings(within(platform, tx), userId, choices);
    if (choices.arenas) await chooseArenas(within(platform, tx), userId, choices.arenas);
  });
}
