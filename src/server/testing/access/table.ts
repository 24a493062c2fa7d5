// Who may make each call. Add a row for every new one.

import { contentRows } from "./rows/content.ts";
import { contestRows } from "./rows/contests.ts";
import { integrationRows } from "./rows/integrations.ts";
import { liveRows } from "./rows/live.ts";
import { moderationRows } from "./rows/moderation.ts";
import { moneyRows } from "./rows/money.ts";
import { peopleRows } from "./rows/people.ts";
import { runningRows } from "./rows/running.ts";

export const TABLE = {
  ...peopleRows,
  ...contentRows,
  ...contestRows,
  ...integrationRows,
  ...liveRows,
  ...moneyRows,
  ...runningRows,
  ...moderationRows,
};

/** Pairs of a call and one of its rows. */
export const ROWS = Object.entries(TABLE).flatMap(([call, rows]) => [rows].flat().map((row) => [call, row]));
