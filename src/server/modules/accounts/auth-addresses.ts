// Better Auth refuses an address whose last label isn't plain letters, as in `ana@example.xn--p1ai`, and has
// no setting for that. So it is given each address with one more label, which comes off at the database.
import type { BetterAuthOptions } from "better-auth";
import { createAuthMiddleware } from "better-auth/api";

const LAST_LABEL = ".wrapped";

export const wrapAddress = (email: string) => email + LAST_LABEL;

const unwrap = (email: string) => (email.endsWith(LAST_LABEL) ? email.slice(0, -LAST_LABEL.length) : email);

export const unwrapAddresses = {
  databaseHooks: {
    user: { create: { before: async (user) => ({ data: { ...user, email: unwrap(user.email) } }) } },
  },
  hooks: {
    before: createAuthMiddleware(async ({ path, context }) => {
      if (!path?.endsWith("/email")) return;
      const adapter = context.internalAdapter;
      const findUserByEmail: typeof adapter.findUserByEmail = (email, options) =>
        adapter.findUserByEmail(unwrap(email), options);
      return { context: { context: { internalAdapter: { ...adapter, findUserByEmail } } } };
    }),
  },
} satisfies BetterAuthOptions;
