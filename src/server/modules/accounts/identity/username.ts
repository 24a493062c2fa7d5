import { ACCOUNT_SIGNAL, USERNAME_CHANGE } from "../../../../contract/accounts.ts";
import { DAY_SECONDS } from "../../../../contract/units.ts";
import { msg } from "../../../../contract/words.ts";
import {
  acquireLock,
  type Db,
  readClock,
  secondsFromNow,
  transact,
} from "../../../platform/database/index.ts";
import { conflict } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { assertUsernameFree, isDuplicate, usernameTaken } from "../availability.ts";
import { loadMe } from "../people.ts";

async function assertMayChange(db: Db, userId: number): Promise<void> {
  const { everyDays } = USERNAME_CHANGE;
  const recent = await db
    .selectFrom("formerUsernames")
    .select("createdAt")
    .where("userId", "=", userId)
    .where("createdAt", ">", secondsFromNow(-everyDays * DAY_SECONDS))
    .executeTakeFirst();
  if (!recent) return;
  const daysSince = ((await readClock(db)).getTime() - recent.createdAt.getTime()) / 1000 / DAY_SECONDS;
  const left = Math.ceil(everyDays - daysSince);
  const message = msg(
    "A username can change once in {everyDays, plural, one {# day} other {# days}}. Try again in {left, plural, one {a day} other {# days}}.",
    {
      everyDays,
      left,
    },
  );
  throw conflict("changed_recently", message).about("username");
}

/** The old name stays theirs for a while. A change of capitals alone frees no name, and doesn't count. */
export async function changeUsername({ db, push }: Platform, userId: number, username: string) {
  await transact(db, async (tx) => {
    await acquireLock(tx, "username", userId);
    const former = (await loadMe(tx, userId)).username.toLowerCase();
    if (former !== username.toLowerCase()) {
      await assertMayChange(tx, userId);
      await assertUsernameFree(tx, username, userId);
      await tx
        .deleteFrom("formerUsernames")
        .where("username", "in", [former, username.toLowerCase()])
        .execute();
      const expiresAt = secondsFromNow(USERNAME_CHANGE.keptDays * DAY_SECONDS);
      await tx.insertInto("formerUsernames").values({ username: former, userId, expiresAt }).execute();
    }
    await tx
      .updateTable("users")
      .set({ username })
      .where("id", "=", userId)
      .where("deletedAt", "is", null)
      .execute();
    push.signal(tx, `user:${userId}`, ACCOUNT_SIGNAL);
  }).catch((error) => {
    throw isDuplicate(error) ? usernameTaken() : error;
  });
}
