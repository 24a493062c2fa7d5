import type { JobHandler } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadPeople } from "../accounts/index.ts";
import { followed, friendAccepted, friendRequested } from "../social/index.ts";
import type { Notice } from "./notice.ts";
import { notify } from "./notify.ts";

export function socialNews(platform: Platform): JobHandler[] {
  const { db } = platform;

  async function tell(kind: Notice["kind"], userId: number, actorId: number, path?: string) {
    const { username } = (await loadPeople(db, [actorId])).get(actorId);
    const subject = `user:${userId}` as const;
    await notify(platform, db, {
      kind,
      to: [userId],
      actorId,
      subject,
      path: path ?? `/profile/${username}`,
    });
  }

  return [
    followed.listen("notifications:followed", ({ followerId, followeeId }) =>
      tell("follow", followeeId, followerId),
    ),
    friendRequested.listen("notifications:friend-requested", ({ fromId, toId }) =>
      tell("friend_request", toId, fromId, "/friends?tab=requests"),
    ),
    friendAccepted.listen("notifications:friend-accepted", ({ fromId, toId }) =>
      tell("friend_accepted", fromId, toId),
    ),
  ];
}
