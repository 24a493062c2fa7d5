import { byCrowd } from "./by-crowd.ts";
import { byJudges } from "./by-judges.ts";
import type { Method, RankedBy } from "./method.ts";

export const METHODS: Record<RankedBy, Method> = { judges: byJudges, crowd: byCrowd };
