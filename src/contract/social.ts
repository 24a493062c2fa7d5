export const SOCIAL_LIMITS = {
  bioLength: 160,
  friends: 5_000,
  waitingRequests: 500,
  /** "This week" on the Birthdays tab: today and the six days after it. */
  birthdayDays: 7,
} as const;

/** The signal on `user:ID` when that person's friends, requests or followers change. */
export const PEOPLE_SIGNAL = "people";

/** The signal on `user:ID` when one of that person's friends comes online or goes. */
export const PRESENCE_SIGNAL = "presence";
