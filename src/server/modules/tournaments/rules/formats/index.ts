import type { Format as FormatName } from "../../../../../contract/stages.ts";
import { double, knockout } from "./elimination.ts";
import type { Format } from "./format.ts";
import { groups } from "./groups.ts";
import { swiss } from "./swiss.ts";

/** It has no matches. The `qualifiers` module ranks it, and its standings are stored. */
const qualifier: Format = { pairings: () => [], standings: () => [] };

export const FORMAT_RULES: Record<FormatName, Format> = { qualifier, groups, swiss, knockout, double };
