import { z } from "zod";
import type { Call, Calls } from "./call.ts";
import { id, idParams, userAction } from "./fields.ts";

const followCall = (summary: string) =>
  ({ ...userAction(summary), body: z.object({ followerId: id.nullish() }) }) satisfies Call;

/** Each is safe to repeat. */
export const socialCalls = {
  "POST /api/users/:id/follow": followCall("Follow someone"),
  "DELETE /api/users/:id/follow": followCall("Stop following someone"),
  "POST /api/users/:id/block": userAction(
    "Block someone, which also ends follows, friendship and requests both ways",
  ),
  "DELETE /api/users/:id/block": userAction("Lift a block"),
  "POST /api/users/:id/mute": userAction("Mute someone, who is not told"),
  "DELETE /api/users/:id/mute": userAction("Unmute someone"),
  "POST /api/friends/requests": {
    summary: "Ask `userId` to be friends. If they had asked you, this accepts",
    access: "user",
    body: z.object({ userId: id }),
    reply: z.object({ id }),
  },
  "POST /api/friends/requests/:id/accept": {
    summary: "Accept a friend request",
    access: "user",
    params: idParams,
  },
  "DELETE /api/friends/requests/:id": {
    summary: "Decline a friend request, or take back your own",
    access: "user",
    params: idParams,
  },
  "DELETE /api/friends/:id": userAction("End a friendship"),
} satisfies Calls;
