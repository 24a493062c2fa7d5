import { randomUUID } from "node:crypto";
import { befriend } from "../../../modules/social/testing/befriend.ts";
import { now, secondsFromNow } from "../../../platform/database/index.ts";
import { the } from "../row.ts";
import { from } from "./making.ts";

const nameOf = (who) => async (scene) => (await scene.get(who)).username;

export const peopleProps = {
  guest: ({ site }) => site.guest(),
  stranger: ({ site }) => site.user(),
  owner: ({ site }) => site.user(),
  moderator: ({ site }) => site.user({ role: "moderator" }),
  admin: ({ site }) => site.user({ role: "admin" }),
  /** Two more, who are never the caller. */
  other: ({ site }) => site.user(),
  rival: ({ site }) => site.user(),
  ownerName: nameOf("owner"),
  otherName: nameOf("other"),
  strangerName: nameOf("stranger"),
  async friend(scene) {
    await befriend(await scene.get("owner"), await scene.get("other"));
    return scene.get("other");
  },
  friendRequest: from("other", "POST /api/friends/requests", { body: { userId: the.owner } }),
  async notification(scene) {
    await scene.act("other", "POST /api/users/:id/follow", { params: { id: the.owner } });
    await scene.site.drainJobs();
    return (await scene.act("owner", "GET /api/notifications"))[0];
  },
  message: from("other", "POST /api/conversations/with/:username/messages", {
    params: { username: the.ownerName },
    body: { content: "Hello" },
  }),
  async correspondentName(scene) {
    await scene.get("message");
    return scene.get("otherName");
  },
  async secondLogin(scene) {
    const login = {
      userId: (await scene.get("owner")).id,
      token: randomUUID(),
      expiresAt: secondsFromNow(600),
    };
    const values = { ...login, createdAt: now, updatedAt: now };
    return scene.site.db.insertInto("sessions").values(values).returning("id").executeTakeFirst();
  },
  async passkey(scene) {
    const key = {
      publicKey: "",
      counter: 0,
      deviceType: "singleDevice",
      backedUp: false,
    };
    const values = { userId: (await scene.get("owner")).id, name: "Phone", createdAt: now, ...key };
    // Two, since an account's only way in can't be removed.
    const both = [1, 2].map(() => ({ ...values, credentialID: randomUUID() }));
    return scene.site.db.insertInto("passkeys").values(both).returning("id").executeTakeFirst();
  },
  freshName: () => `new${randomUUID().slice(0, 8)}`,
  freshEmail: () => `${randomUUID()}@example.com`,
};
