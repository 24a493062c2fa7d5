import { NO_PASSWORD } from "../../../contract/accounts.ts";
import type { Db } from "../../platform/database/index.ts";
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

/** Throttles a call to Better Auth that checks the password in `field`, so a borrowed login can't guess it. */
export async function checkingPassword<Result>(
  { db, limits }: Platform,
  userId: number,
  call: () => Promise<Result>,
  field = "password",
): Promise<Result> {
  if (!(await hasPassword(db, userId))) throw conflict("no_password", NO_PASSWORD);
  await limits.spend("secretGuess", `password:${userId}`);
  try {
    const result = await call().catch(refuse);
    await limits.forgive("secretGuess", `password:${userId}`);
    return result;
  } catch (error) {
    throw error instanceof Refusal && error.code === "wrong_password" ? error.about(field) : error;
  }
}
