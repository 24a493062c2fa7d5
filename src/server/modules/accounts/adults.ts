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

type AdultAction = "stream" | "stake" | "consent" | "buyCredits" | "buyTicket" | "sponsor" | "advertise";

/** `action` completes "You must be 18 to …". */
export async function assertAdult(db: Db, userId: number, action: AdultAction): Promise<void> {
  if (await isAdult(db, userId)) return;
  throw forbidden(
    "adults_only",
    msg(
      "You must be {age} to {action, select, stream {go live} stake {set or pay an entry fee} consent {consent as a guardian} buyCredits {buy credits} buyTicket {buy a ticket} sponsor {sponsor a creator} other {advertise}}.",
      { age: ACCOUNT_LIMITS.adultAge, action },
    ),
  );
}
