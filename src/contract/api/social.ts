import { z } from "zod";
import { BETWEEN_PEOPLE } from "../tags.ts";
import { msg } from "../words.ts";
import type { Call, Calls } from "./call.ts";
import { id, idParams, userAction } from "./fields.ts";

const followCall = (summary: string) =>
  ({ ...userAction(summary), body: z.object({ followerId: id.nullish() }) }) satisfies Call;

/** Each is safe to repeat. */
export const socialCalls = {
  "POST /api/users/:id/follow": { ...followCall("Follow someone"), invalidates: ["people", "stories"] },
  "DELETE /api/users/:id/follow": {
    ...followCall("Stop following someone"),
    invalidates: ["people", "stories"],
  },
  "POST /api/users/:id/block": {
    ...userAction("Block someone, which also ends follows, friendship and requests both ways"),
    invalidates: BETWEEN_PEOPLE,
  },
  "DELETE /api/users/:id/block": { ...userAction("Lift a block"), invalidates: BETWEEN_PEOPLE },
  "POST /api/users/:id/mute": { ...userAction("Mute someone, who is not told"), invalidates: BETWEEN_PEOPLE },
  "DELETE /api/users/:id/mute": { ...userAction("Unmute someone"), invalidates: BETWEEN_PEOPLE },
  "POST /api/friends/requests": {
    summary: "Ask `userId` to be friends. If they had asked you, this accepts",
    access: "user",
    body: z.object({ userId: id }),
    reply: z.object({ id }),
    creates: { what: msg("friend request") },
    invalidates: BETWEEN_PEOPLE,
  },
  "POST /api/friends/requests/:id/accept": {
    summary: "Accept a friend request",
    access: "user",
    params: idParams,
    invalidates: BETWEEN_PEOPLE,
  },
  "DELETE /api/friends/requests/:id": {
    summary: "Decline a friend request, or take back your own",
    access: "user",
    params: idParams,
    invalidates: BETWEEN_PEOPLE,
  },
  "DELETE /api/friends/:id": { ...userAction("End a friendship"), invalidates: BETWEEN_PEOPLE },
} satisfies Calls;
