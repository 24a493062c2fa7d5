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

export function hasRole(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

/** Whole years between a birth date (YYYY-MM-DD) and `now`, by the UTC calendar. */
export function ageOn(birthDate: string, now: Date): number {
  const today = now.toISOString().slice(0, 10);
  const years = Number(today.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return today.slice(5) < birthDate.slice(5) ? years - 1 : years;
}
