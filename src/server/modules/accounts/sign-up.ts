// The rules of joining, whatever the way in.

import { ACCOUNT_LIMITS, type Admission, ageOn } from "../../../contract/accounts.ts";
import type { Details } from "../../../contract/api/accounts-joining.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, readClock } from "../../platform/database/index.ts";
import { badInput } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Exchange, NewSession } from "./auth.ts";
import { assertEmailFree, assertUsernameFree } from "./availability.ts";
import { finishSignIn } from "./finish-sign-in.ts";
import { admissionChanged, passGate } from "./members/admission.ts";
import { assertNotBarred } from "./members/bars.ts";
import { sendVerification } from "./recovery/verification.ts";

const MAX_AGE = 120;

export type NewAccount = Omit<Details, "invitation"> & { admission: Admission };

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

async function assertAvailable(db: Db, { email, username }: Details): Promise<void> {
  await assertEmailFree(db, email, msg("That email already has an account. Sign in instead."));
  await assertUsernameFree(db, username);
}

export async function assertMayJoin(platform: Platform, details: Details): Promise<void> {
  assertOldEnough(details.birthDate, await readClock(platform.db));
  await assertAvailable(platform.db, details);
  // Second, since a deletion frees the address and bars it in one step.
  await assertNotBarred(platform, details.email);
}

/** `create` stores the account with its way in, and starts its session. */
export async function signUp(
  platform: Platform,
  { invitation, ...details }: Details,
  exchange: Exchange,
  create: (account: NewAccount) => Promise<NewSession>,
) {
  const { db } = platform;
  const session = await passGate(db, invitation, async (admission) => {
    await assertMayJoin(platform, details);
    return create({ ...details, admission }).catch(async (error) => {
      // Someone may have taken the name meanwhile.
      await assertAvailable(db, details);
      throw error;
    });
  });
  const { user } = await finishSignIn(platform, session, exchange, { isSignUp: true });
  if (user.admission === "waiting") await platform.jobs.announce(db, admissionChanged, { userId: user.id });
  if (platform.mail.isSetUp && !user.emailVerified) await sendVerification(platform, user);
  return { user };
}
