import { msg, word } from "./words.ts";

export const ROLES = ["user", "moderator", "admin"] as const;
export type Role = (typeof ROLES)[number];

export const ACCOUNT_LIMITS = {
  minAge: 13,
  adultAge: 18,
  nameLength: 50,
  emailLength: 254,
  minUsernameLength: 3,
  maxUsernameLength: 30,
  minPasswordLength: 8,
  maxPasswordLength: 128,
} as const;

/** How often a username may change, and how long the old one is kept for its owner. */
export const USERNAME_CHANGE = { everyDays: 30, keptDays: 90 } as const;

export function hasRole(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

/** Whole years between a birth date (YYYY-MM-DD) and `now`, by the UTC calendar. */
export function ageOn(birthDate: string, now: Date): number {
  const today = now.toISOString().slice(0, 10);
  const years = Number(today.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return today.slice(5) < birthDate.slice(5) ? years - 1 : years;
}

export const SECURITY_LIMITS = {
  sessionsShown: 5,
  sessionsListed: 100,
  passkeys: 20,
  passkeyNameLength: 50,
  backupCodes: 10,
} as const;

/** How many hours each kind of link works for. Its page is at `/{purpose}`. */
export const LINK_HOURS = { "verify-email": 24, "reset-password": 1 } as const;
export type LinkPurpose = keyof typeof LINK_HOURS;

export const NO_PASSWORD = msg(
  "Sample accounts have no password, and this needs one. Create an account of your own to try it.",
);
export const NO_RESET_MAIL = msg(
  "This site can't send email. Ask the person who runs it for a reset link, and tell them your username.",
);

export const DELETED_NAME = msg("Deleted account");

/** Nobody can sign up with a hyphen, so these can't be taken or imitated. */
export const deletedUsername = (userId: number) => `deleted-${userId}`;

export const isDeleted = ({ username }: { username: string }) => /^deleted-\d+$/.test(username);

/** "@ana", or "Deleted account". */
export const handleOf = (person: { username: string }) =>
  isDeleted(person) ? word(DELETED_NAME) : `@${person.username}`;

/** Where sign-up is by approval, an account can do nothing until it is `admitted`. */
export const ADMISSIONS = ["admitted", "waiting", "declined"] as const;
export type Admission = (typeof ADMISSIONS)[number];

export const NOT_ADMITTED = {
  waiting: msg("An admin approves each new account here, and hasn't seen yours yet."),
  declined: msg("An admin approves each new account here, and declined yours."),
};

/** The signal on `user:ID` when that account changes. */
export const ACCOUNT_SIGNAL = "account";

/** The signal on `user:ID` when their logins change. */
export const LOGINS_SIGNAL = "logins";

/** Someone under their crew's name. A badge vouches for a person's own name, and so is left off. */
export const billedAs = <Named extends { displayName: string; verified: boolean }>(
  person: Named,
  name?: string | null,
) => (name ? { ...person, displayName: name, verified: false } : person);

/** An entrant where a handle would stand. */
export const entrantHandle = (person: { username: string }, crewName?: string | null) =>
  crewName ?? handleOf(person);
