import type { JobHandler } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { followed, friendAccepted, friendRequestDropped, friendRequested } from "../social/index.ts";
import type { Thing } from "./notice.ts";
import { notify, withdrawNotifications } from "./notify.ts";

export function socialNews(platform: Platform): JobHandler[] {
  const { db } = platform;

  const notifyPerson = (
    event: "follow" | "friend_request" | "friend_accepted",
    userId: number,
    actorId: number,
    source?: Thing,
  ) => notify(platform, db, { event, to: [userId], actorId, subject: `user:${userId}`, source });

  return [
    followed.listen("notifications:followed", ({ followerId, followeeId }) =>
      notifyPerson("follow", followeeId, followerId),
    ),
    friendRequested.listen("notifications:friend-requested", ({ id, fromId, toId }) =>
      notifyPerson("friend_request", toId, fromId, `request:${id}`),
    ),
    friendRequestDropped.listen("notifications:friend-request-dropped", ({ id }) =>
      withdrawNotifications(platform, db, `request:${id}`),
    ),
    friendAccepted.listen("notifications:friend-accepted", ({ fromId, toId }) =>
      notifyPerson("friend_accepted", fromId, toId),
    ),
  ];
}
