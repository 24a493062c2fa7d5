// The sample creator's income and offers.
import type { PartnershipKind, StepName } from "../../contract/partnerships.ts";
import type { CastName } from "./cast.ts";

export const PURCHASE_CREDITS = 2_500;
export const PAYOUT_CREDITS = 12_500;

export const PRIZES = [
  { daysAgo: 141, amount: 2_500, title: "Rookie Shuffle" },
  { daysAgo: 96, amount: 3_500, title: "Kitchen Disco" },
  { daysAgo: 58, amount: 5_000, title: "Rooftop Footwork" },
  { daysAgo: 23, amount: 7_500, title: "Friday Floor Heats" },
  { daysAgo: 6, amount: 5_000, title: "One-Take Wonder" },
];

// biome-ignore format: days ago, who and how many credits
export const TIPS: [number, CastName, number][] = [
  [150, "leo", 200], [118, "ivy", 500], [84, "nia", 300], [66, "theo", 1_000], [44, "zuri", 500],
  [28, "milo", 800], [26, "maya", 2_000], [21, "leo", 500], [19, "priya", 1_200], [15, "ivy", 1_500],
  [13, "otis", 700], [10, "nia", 2_500], [8, "raj", 1_000], [4, "theo", 1_800], [2, "zuri", 900], [0, "maya", 2_200],
];

export interface SampleOffer {
  from: CastName;
  to: CastName;
  kind: PartnershipKind;
  amount: number;
  daysAgo: number;
  /** Taken an hour apart. */
  steps: StepName[];
  title: string;
  brief: string;
  /** The text of the post that is delivered. */
  post?: string;
}

const PAID: StepName[] = ["accept", "deliver", "release"];

// biome-ignore format: one offer per line reads as a table
export const OFFERS: SampleOffer[] = [
  { from: "dre", to: "sam", kind: "brand_partnership", amount: 9_000, daysAgo: 37, steps: PAID, title: "Dre's hot honey", brief: "Put it on something that it has no business being on, and tell the truth.", post: "Hot honey on pancakes. I was ready to hate it, and the jar is empty. #food" },
  { from: "finn", to: "sam", kind: "sponsorship", amount: 6_000, daysAgo: 17, steps: PAID, title: "New single, your feet", brief: "Tell your followers which song you practise to this week.", post: "Forty run-throughs to Finn's new single and I still like it. My neighbours may differ. #dance #music" },
  { from: "milo", to: "sam", kind: "sponsorship", amount: 800, daysAgo: 12, steps: ["decline"], title: "Dance on a skateboard", brief: "The whole shuffle, downhill. Helmet included." },
  { from: "val", to: "sam", kind: "sponsorship", amount: 3_000, daysAgo: 2.2, steps: ["accept", "deliver"], title: "Saturday beginners' class", brief: "Invite people to our free class at the community hall.", post: "Free beginners' class on Saturday at the community hall. I'll be at the back, counting out loud. #dance" },
  { from: "amira", to: "sam", kind: "brand_partnership", amount: 7_500, daysAgo: 1, steps: ["accept"], title: "Amira's bakery opening", brief: "One clip with a happy dance in it. Mention that we open on the first." },
  { from: "sam", to: "maya", kind: "sponsorship", amount: 2_000, daysAgo: 0.5, steps: [], title: "Shout out my shuffle diary", brief: "Show one step from my series, done the way it should be." },
  { from: "juno", to: "sam", kind: "brand_partnership", amount: 12_000, daysAgo: 0.1, steps: [], title: "Hand-painted trainers", brief: "I'll paint you a pair. Wear them in a 15-second routine, with one close-up." },
];
