// How to make each thing that a row can name. Unless its name says otherwise, it is the owner's.

import { contentProps } from "./content.ts";
import { contestProps } from "./contests.ts";
import { liveProps } from "./live.ts";
import { moderationProps } from "./moderation.ts";
import { moneyProps } from "./money.ts";
import { peopleProps } from "./people.ts";
import { runningProps } from "./running.ts";

export const PROPS = {
  ...peopleProps,
  ...contentProps,
  ...contestProps,
  ...liveProps,
  ...moneyProps,
  ...runningProps,
  ...moderationProps,
};
