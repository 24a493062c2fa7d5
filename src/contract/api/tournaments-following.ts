import type { Calls } from "./call.ts";
import { idParams } from "./fields.ts";
import { followCall } from "./notifications.ts";

export const tournamentFollowCalls = {
  "GET /api/tournaments/:id/follow": {
    ...followCall("Whether you follow a tournament"),
    provides: ["notificationSettings"],
  },
  "POST /api/tournaments/:id/follow": {
    ...followCall("Hear of a tournament's start, rounds and champion"),
    invalidates: [],
  },
  "DELETE /api/tournaments/:id/follow": { ...followCall("Stop following a tournament"), invalidates: [] },
  "GET /api/tournaments/:id/calendar.ics": {
    summary: "A tournament's rounds, for a calendar to import or subscribe to",
    access: "anyone",
    params: idParams,
    produces: "text/calendar",
  },
} satisfies Calls;
