import { ACCOUNT_LIMITS, type Admission, ageOn } from "../../../contract/accounts.ts";
import type { SignUp } from "../../../contract/api/accounts.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, readClock } from "../../platform/database/index.ts";
import { badInput } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Auth } from "./auth.ts";
import { wrapAddress } from "./auth-addresses.ts";
import { assertEmailFree, assertUsernameFree } from "./availability.ts";
import { assertNotBarred } from "./members/bars.ts";

const MAX_AGE = 120;

function assertOldEnough(birthDate: string, today: Date): void {
  const age = ageOn(birthDate, today);
  if (age < 0 || age > MAX_AGE)
    throw badInput("bad_birth_date", msg("Check the year in your date of birth.")).about("birthDate");
  if (age < ACCOUNT_LIMITS.minAge) {
    throw badInput(
      "too_young",
      msg("You must be {minAge} or older to join.", { minAge: ACCOUNT_LIMITS.minAge }),
    ).about("birthDate");
  }
}

async function assertAvailable(db: Db, { email, username }: SignUp): Promise<void> {
  await assertEmailFree(db, email, msg("That email already has an account. Sign in instead."));
  await assertUsernameFree(db, username);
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
    const body = { ...account, email: wrapAddress(account.email) };
    return await auth.api.signUpEmail({ body, headers, returnHeaders: true });
  } catch (error) {
    // Someone may have taken the name while the password was being hashed.
    await assertAvailable(db, account);
    throw error;
  }
}
