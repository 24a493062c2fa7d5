import { type Message, msg } from "./words.ts";

export const PARTNERSHIP_KINDS = ["sponsorship", "brand_partnership"] as const;
export type PartnershipKind = (typeof PARTNERSHIP_KINDS)[number];

export const PARTNERSHIP_LABELS: Record<PartnershipKind, Message> = {
  sponsorship: msg("Sponsorship"),
  brand_partnership: msg("Brand Partnership"),
};

/** The credits are in escrow during these, each of which lasts at most so many days. */
export const STAGE_DAYS = { offered: 7, accepted: 14, delivered: 3 } as const;
export type OpenStatus = keyof typeof STAGE_DAYS;

export const PARTNERSHIP_STATUSES = [
  "offered",
  "accepted",
  "delivered",
  "paid",
  "declined",
  "withdrawn",
  "expired",
] as const;
export type PartnershipStatus = (typeof PARTNERSHIP_STATUSES)[number];

export const isOpen = (status: PartnershipStatus): status is OpenStatus => status in STAGE_DAYS;

export const PARTNERSHIP_LIMITS = {
  minAmount: 500,
  maxAmount: 1_000_000,
  titleLength: 80,
  briefLength: 1_000,
  /** Offers from one sponsor that wait for one creator's answer. */
  unanswered: 5,
} as const;

export type Party = "sponsor" | "creator";

interface Step {
  by: Party;
  from: PartnershipStatus[];
  to: PartnershipStatus;
}

const steps = {
  accept: { by: "creator", from: ["offered"], to: "accepted" },
  decline: { by: "creator", from: ["offered", "accepted"], to: "declined" },
  withdraw: { by: "sponsor", from: ["offered"], to: "withdrawn" },
  deliver: { by: "creator", from: ["accepted"], to: "delivered" },
  release: { by: "sponsor", from: ["delivered"], to: "paid" },
} satisfies Record<string, Step>;

export type StepName = keyof typeof steps;
export const STEPS: Record<StepName, Step> = steps;

export function mayTake(name: StepName, party: Party, status: PartnershipStatus): boolean {
  return STEPS[name].by === party && STEPS[name].from.includes(status);
}

/** The signal on `user:ID` when one of that person's partnerships changes. */
export const partnershipsPath = (party: Party) => `/influencers?tab=partnerships&as=${party}`;
