// Mild on purpose: every visitor sees these comments until someone signed in as the admin removes them.
import type { Ground } from "../../contract/moderation.ts";
import type { CastName } from "./cast.ts";

export interface SampleCase {
  author: CastName;
  /** Whose latest public post the comment is on. */
  under: CastName;
  comment: string;
  /** With no reporter, a watched word caught it. */
  reports: [reporter: CastName | null, reason: string, ground?: Ground][];
  removal?: { reason: string; appeal?: string };
}

export const WATCHED_WORDS = ["buy votes", "free followers"];

export const CASES: SampleCase[] = [
  {
    author: "milo",
    under: "maya",
    comment: "Vote for me in my next battle and I'll vote for you. Tell everyone. Copy this everywhere!",
    reports: [
      ["zuri", "He is trading votes.", "spam"],
      ["theo", "", "spam"],
    ],
  },
  {
    author: "leo",
    under: "kai",
    comment: "Imagine having to buy votes when you could just own this dog.",
    reports: [[null, "Contains “buy votes”"]],
  },
  {
    author: "dre",
    under: "rosa",
    comment: "I am going to roast you on Saturday.",
    reports: [["nia", "This sounds like a threat.", "violence"]],
    removal: {
      reason: "Threats aren't allowed.",
      appeal: "It's a barbecue battle. We are both going to roast things, and Rosa laughed.",
    },
  },
  {
    author: "sam",
    under: "ivy",
    comment: "Follow me follow me follow me follow me",
    reports: [["ivy", "", "spam"]],
    removal: { reason: "Please don't advertise yourself in other people's comments." },
  },
];
