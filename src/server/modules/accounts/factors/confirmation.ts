// An account with no password shows that its owner is present by having signed in lately.
import type { FastifyRequest } from "fastify";
import { NO_PASSWORD } from "../../../../contract/accounts.ts";
import { CONFIRMED_MINUTES } from "../../../../contract/joining.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, now, secondsFromNow } from "../../../platform/database/index.ts";
import { conflict } from "../../../platform/errors.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { loadMe } from "../people.ts";

/** For someone who signs in to the account that they are in already. They keep their login. */
export async function confirmLogin(db: Db, viewer: Viewer) {
  await db.updateTable("sessions").set({ confirmedAt: now }).where("id", "=", viewer.sessionId).execute();
  return { user: await loadMe(db, viewer.id) };
}

export async function assertConfirmed(db: Db, userId: number, { viewer }: FastifyRequest): Promise<void> {
  if ((await loadMe(db, userId)).isSample) throw conflict("no_password", NO_PASSWORD);
  await db
    .selectFrom("sessions")
    .select("id")
    .where((eb) => eb.and({ id: viewer?.sessionId ?? 0, userId }))
    .where("confirmedAt", ">", secondsFromNow(-CONFIRMED_MINUTES * 60))
    .executeTakeFirstOrThrow(() => conflict("sign_in_again", msg("Sign in again, to show that it's you.")));
}
