import { ACCOUNT_LIMITS, type Admission, ageOn } from "../../../contract/accounts.ts";
import type { SignUp } from "../../../contract/api/accounts.ts";
import { type Db, readClock } from "../../platform/database/index.ts";
import { badInput, conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Auth } from "./auth.ts";
import { assertNotBarred } from "./members/bars.ts";
import { findByUsername } from "./people.ts";
import { isReserved } from "./usernames.ts";

const MAX_AGE = 120;

function assertOldEnough(birthDate: string, today: Date): void {
  const age = ageOn(birthDate, today);
  if (age < 0 || age > MAX_AGE) throw badInput("Check the year in your date of birth.").about("birthDate");
  if (age < ACCOUNT_LIMITS.minAge) {
    throw badInput(`You must be ${ACCOUNT_LIMITS.minAge} or older to join.`, "too_young").about("birthDate");
  }
}

async function assertAvailable(db: Db, { email, username }: SignUp): Promise<void> {
  if (await db.selectFrom("users").select("id").where("email", "=", email).executeTakeFirst()) {
    throw conflict("email_taken", "That email already has an account. Sign in instead.").about("email");
  }
  if (isReserved(username) || (await findByUsername(db, username))) {
    throw conflict("username_taken", "That username is taken. Try another.").about("username");
  }
}

export async function signUp(
  platform: Platform,
  auth: Auth,
  account: SignUp & { admission: Admission },
  headers: Headers,
) {
  const { db } = platform;
  assertOldEnough(account.birthDate, await readClock(db));
  await assertAvailable(db, account);
  // Second, since a deletion frees the address and bars it in one step.
  await assertNotBarred(platform, account.email);
  try {
    return await auth.api.signUpEmail({ body: account, headers, returnHeaders: true });
  } catch (error) {
    // Someone may have taken the name while the password was being hashed.
    await assertAvailable(db, account);
    throw error;
  }
}
