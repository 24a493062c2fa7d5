import { byJudges } from "./by-judges.ts";
import type { Method, RankedBy } from "./method.ts";

export const METHODS: Partial<Record<RankedBy, Method>> = { judges: byJudges };
