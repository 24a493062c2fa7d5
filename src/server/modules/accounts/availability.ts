// Whether an email address or a username can be had.

import { type Message, msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import { findByUsername } from "./people.ts";
import { isReserved } from "./usernames.ts";

const UNIQUE_VIOLATION = "23505";

export const emailTaken = (message = msg("That email already has an account. Use another.")) =>
  conflict("email_taken", message).about("email");

export const usernameTaken = () =>
  conflict("username_taken", msg("That username is taken. Try another.")).about("username");

/** Someone took it between the check and the write. */
export const isDuplicate = (error: unknown) => (error as { code?: string }).code === UNIQUE_VIOLATION;

export async function assertEmailFree(db: Db, email: string, message?: Message): Promise<void> {
  if (await db.selectFrom("users").select("id").where("email", "=", email).executeTakeFirst())
    throw emailTaken(message);
}

/** `forUserId` may take back a name that they gave up. */
export async function isUsernameFree(db: Db, username: string, forUserId?: number): Promise<boolean> {
  const holder = await findByUsername(db, username);
  return !isReserved(username) && (!holder || holder.id === forUserId);
}

export async function assertUsernameFree(db: Db, username: string, forUserId?: number): Promise<void> {
  if (!(await isUsernameFree(db, username, forUserId))) throw usernameTaken();
}
