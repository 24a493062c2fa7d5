// A code or a provider gives no birth date, so a newcomer holds a signed ticket, and no account, until they do.
import { signJWT, verifyJWT } from "better-auth/crypto";
import type { Details, Newcomer } from "../../../../contract/api/accounts-joining.ts";
import { TICKET_MINUTES } from "../../../../contract/joining.ts";
import { msg } from "../../../../contract/words.ts";
import { transact } from "../../../platform/database/index.ts";
import { badInput } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { keyedHash } from "../../../platform/secrets.ts";
import { type Auth, authHeaders, type Exchange } from "../auth.ts";
import { connect, type Subject } from "../providers/connections.ts";
import { signUp } from "../sign-up.ts";
import { suggestUsername } from "./suggestions.ts";

interface Ticket {
  verifiedEmail?: string;
  /** Absent for an emailed code. */
  subject?: Subject;
}

export type Profile = Omit<Newcomer, "ticket">;

const keyOf = ({ folder }: Platform) => keyedHash(folder, "newcomer-ticket");

export async function issueTicket(platform: Platform, profile: Profile, subject?: Subject) {
  const ticket: Ticket = { verifiedEmail: profile.emailVerified ? profile.email : undefined, subject };
  const [mailbox = ""] = profile.email.split("@");
  const username = await suggestUsername(platform.db, profile.username || profile.name || mailbox);
  const newcomer: Newcomer = {
    ...profile,
    username,
    name: profile.name || username,
    ticket: await signJWT(ticket, keyOf(platform), TICKET_MINUTES * 60),
  };
  return { newcomer };
}

export async function signUpWithTicket(
  platform: Platform,
  auth: Auth,
  { ticket, ...details }: Details & { ticket: string },
  exchange: Exchange,
) {
  const { verifiedEmail, subject } = (await verifyJWT<Ticket>(ticket, keyOf(platform))) ?? {};
  const emailVerified = verifiedEmail === details.email;
  if (!subject && !emailVerified) throw badInput("dead_ticket", msg("That took too long. Start again."));

  return signUp(platform, details, exchange, async (account) => {
    const userId = await transact(platform.db, async (tx) => {
      const { id } = await tx
        .insertInto("users")
        .values({ ...account, emailVerified, emailSignsIn: !subject })
        .returning("id")
        .executeTakeFirstOrThrow();
      if (subject) await connect(tx, id, subject);
      return id;
    });
    const headers = authHeaders(exchange.request);
    return auth.api.signInVouched({ body: { userId }, headers, returnHeaders: true });
  });
}
