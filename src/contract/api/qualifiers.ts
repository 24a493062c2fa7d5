import type { Calls } from "./call.ts";
import { idParams } from "./fields.ts";

export const qualifierCalls = {
  "GET /api/tournaments/:id/qualifier/ballots": {
    summary: "The signed record of a qualifier that has closed, which `versus recount` checks",
    access: "anyone",
    budget: "ballots",
    params: idParams,
    produces: "application/json",
  },
} satisfies Calls;
