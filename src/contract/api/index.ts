import { accountCalls } from "./accounts.ts";
import { battleCalls } from "./battles.ts";
import { challengeCalls } from "./challenges.ts";
import { commentCalls } from "./comments.ts";
import { mediaCalls } from "./media.ts";
import { siteCalls } from "./site.ts";

export const calls = {
  ...siteCalls,
  ...accountCalls,
  ...mediaCalls,
  ...commentCalls,
  ...battleCalls,
  ...challengeCalls,
};

export type CallName = keyof typeof calls;
