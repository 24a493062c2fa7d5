import type { Person } from "../contract/api/accounts.ts";
import { findByUsername } from "../server/modules/accounts/index.ts";
import { OperatorError } from "../server/platform/errors.ts";
import type { Platform } from "../server/platform/platform.ts";

/** The account that a command names. */
export async function requireAccount({ db, folder }: Platform, username: string): Promise<Person> {
  const person = await findByUsername(db, username);
  if (person) return person;
  throw new OperatorError(
    `The site in ${folder.path} has no account named ${username}: sign up there first.`,
  );
}
