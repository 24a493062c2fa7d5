import type { Role } from "../contract/accounts.ts";
import type { DemoRole } from "../contract/api/site.ts";
import type { Db } from "../server/platform/database/index.ts";

/** The samples that a visitor can sign in as. */
export const SIGN_IN_ACCOUNTS: Record<DemoRole, { username: string; name: string; role: Role }> = {
  creator: { username: "sam.creates", name: "Sam Okafor", role: "user" },
  viewer: { username: "val.votes", name: "Val Moreno", role: "user" },
  admin: { username: "ada.hosts", name: "Ada Lindqvist", role: "admin" },
};

export async function seedSignInAccounts(db: Db): Promise<void> {
  const rows = Object.values(SIGN_IN_ACCOUNTS).map((account) => ({
    ...account,
    email: `${account.username}@example.com`,
    emailVerified: true,
    birthDate: "1996-05-14",
    kind: "sample" as const,
  }));
  await db
    .insertInto("users")
    .values(rows)
    .onConflict((existing) => existing.doNothing())
    .execute();
}
