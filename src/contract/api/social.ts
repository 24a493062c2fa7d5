import { z } from "zod";
import type { Call, Calls } from "./call.ts";
import { id, idParams } from "./fields.ts";

const onPerson = (summary: string) => ({ summary, access: "user", params: idParams }) satisfies Call;

const followCall = (summary: string) =>
  ({ ...onPerson(summary), body: z.object({ followerId: id.nullish() }) }) satisfies Call;

/** Each is safe to repeat. */
export const socialCalls = {
  "POST /api/users/:id/follow": followCall("Follow someone"),
  "DELETE /api/users/:id/follow": followCall("Stop following someone"),
  "POST /api/users/:id/block": onPerson(
    "Block someone, which also ends follows, friendship and requests both ways",
  ),
  "DELETE /api/users/:id/block": onPerson("Lift a block"),
  "POST /api/users/:id/mute": onPerson("Mute someone, who is not told"),
  "DELETE /api/users/:id/mute": onPerson("Unmute someone"),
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
  "DELETE /api/friends/:id": onPerson("End a friendship"),
} satisfies Calls;
