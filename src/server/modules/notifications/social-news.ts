import type { JobHandler } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadPeople } from "../accounts/index.ts";
import { followed, friendAccepted, friendRequestDropped, friendRequested } from "../social/index.ts";
import type { Notice } from "./notice.ts";
import { notify, withdrawNotifications } from "./notify.ts";

export function socialNews(platform: Platform): JobHandler[] {
  const { db } = platform;

  async function tell(
    kind: Notice["kind"],
    userId: number,
    actorId: number,
    details?: Pick<Notice, "path" | "source">,
  ) {
    const { username } = (await loadPeople(db, [actorId])).get(actorId);
    const subject = `user:${userId}` as const;
    await notify(platform, db, {
      kind,
      to: [userId],
      actorId,
      subject,
      path: `/profile/${username}`,
      ...details,
    });
  }

  return [
    followed.listen("notifications:followed", ({ followerId, followeeId }) =>
      tell("follow", followeeId, followerId),
    ),
    friendRequested.listen("notifications:friend-requested", ({ id, fromId, toId }) =>
      tell("friend_request", toId, fromId, { path: "/friends?tab=requests", source: `request:${id}` }),
    ),
    friendRequestDropped.listen("notifications:friend-request-dropped", ({ id }) =>
      withdrawNotifications(platform, db, `request:${id}`),
    ),
    friendAccepted.listen("notifications:friend-accepted", ({ fromId, toId }) =>
      tell("friend_accepted", fromId, toId),
    ),
  ];
}
