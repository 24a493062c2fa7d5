import { msg } from "../../../contract/words.ts";
import { type Db, now } from "../../platform/database/index.ts";
import { conflict, Refusal } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { refuse } from "./auth-refusals.ts";

export async function hasPassword(db: Db, userId: number): Promise<boolean> {
  const row = await db
    .selectFrom("credentials")
    .select("id")
    .where("userId", "=", userId)
    .where("password", "is not", null)
    .executeTakeFirst();
  return row !== undefined;
}

/** Better Auth's name for a password among an account's credentials. */
const PASSWORD_PROVIDER = "credential";

export async function storePassword(db: Db, userId: number, hashed: string): Promise<void> {
  const change = { password: hashed, updatedAt: now };
  await db
    .insertInto("credentials")
    .values({ userId, providerId: PASSWORD_PROVIDER, accountId: String(userId), createdAt: now, ...change })
    .onConflict((earlier) => earlier.columns(["userId", "providerId"]).doUpdateSet(change))
    .execute();
}

/** Throttles a call to Better Auth that checks the password in `field`, so a borrowed login can't guess it. */
export async function checkingPassword<Result>(
  { db, limits }: Platform,
  userId: number,
  call: () => Promise<Result>,
  field = "password",
): Promise<Result> {
  if (!(await hasPassword(db, userId))) throw conflict("no_password", msg("This account has no password."));
  await limits.spend("secretGuess", `password:${userId}`);
  try {
    const result = await call().catch(refuse);
    await limits.forgive("secretGuess", `password:${userId}`);
    return result;
  } catch (error) {
    throw error instanceof Refusal && error.code === "wrong_password" ? error.about(field) : error;
  }
}
