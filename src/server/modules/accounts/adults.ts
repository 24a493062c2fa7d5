import { ACCOUNT_LIMITS, ageOn } from "../../../contract/accounts.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, now } from "../../platform/database/index.ts";
import { forbidden } from "../../platform/errors.ts";

export async function isAdult(db: Db, userId: number): Promise<boolean> {
  const user = await db
    .selectFrom("users")
    .select(["birthDate", now.as("now")])
    .where("id", "=", userId)
    .executeTakeFirstOrThrow();
  return ageOn(user.birthDate, user.now) >= ACCOUNT_LIMITS.adultAge;
}

/** `action` completes "You must be 18 to …". */
export async function assertAdult(db: Db, userId: number, action: string): Promise<void> {
  if (await isAdult(db, userId)) return;
  throw forbidden(
    "adults_only",
    msg("You must be {adultAge} to {action}.", { adultAge: ACCOUNT_LIMITS.adultAge, action }),
  );
}
