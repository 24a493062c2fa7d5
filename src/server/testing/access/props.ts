// How to make each thing that a row can name. Unless its name says otherwise, it is the owner's.
import { randomUUID } from "node:crypto";
import { changeBattle } from "../../modules/battles/life-cycle.ts";
import { changeStream } from "../../modules/live/life-cycle.ts";
import { createStream } from "../../modules/live/streams.ts";
import { signAgreement, TEENAGER } from "../../modules/payments/testing/people.ts";
import { befriend } from "../../modules/social/testing/befriend.ts";
import { now, secondsFromNow } from "../../platform/database/index.ts";
import { the } from "./row.ts";

export const BATTLE = { title: "Final", arena: "dance", votingMode: "immediate", roundSeconds: 3_600 };
export const TOURNAMENT = { title: "League", arena: "dance", size: 4 };
export const CHALLENGE = {
  title: "Spin",
  type: "creative",
  difficulty: "expert",
  timeLimit: "1 week",
  arena: "dance",
};
export const AD = {
  brand: "Loop",
  title: "Shoes",
  targetUrl: "https://example.com/",
  budget: 500,
  mediaId: the.video,
};
export const OFFER = {
  kind: "sponsorship",
  title: "Shoes",
  brief: "Wear them",
  amount: 500,
  requestKey: "first",
};
export const TRACK = { title: "Theme", artist: "Sample", url: the.trackUrl };
export const TUS = { "tus-resumable": "1.0.0" };

const nameOf = (who) => async (scene) => (await scene.get(who)).username;
const videoOf = (who) => async (scene) => scene.site.video(await scene.get(who));

/** A prop that is what one call returns. */
const from = (who, call, row) => (scene) => scene.act(who, call, row);

/** Another prop, after these calls on it. Each step is `[who, call, body]`. */
function after(name, ...steps) {
  return async (scene) => {
    const thing = await scene.get(name);
    for (const [who, call, body] of steps) await scene.act(who, call, { params: { id: thing.id }, body });
    return thing;
  };
}

const enter = (who, kind) => [
  who,
  `POST /api/${kind}/:id/entries`,
  { mediaId: the[who === "owner" ? "video" : `${who}Video`] },
];

const firstEntry = (id) => async (scene) =>
  (await scene.act("guest", "GET /api/battles/:id/entries", { params: { id } }))[0];

const people = {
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
    body: { content: "Hello", key: "first-message" },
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
      credentialID: randomUUID(),
      counter: 0,
      deviceType: "singleDevice",
      backedUp: false,
    };
    const values = { userId: (await scene.get("owner")).id, name: "Phone", createdAt: now, ...key };
    return scene.site.db.insertInto("passkeys").values(values).returning("id").executeTakeFirst();
  },
  freshName: () => `new${randomUUID().slice(0, 8)}`,
  freshEmail: () => `${randomUUID()}@example.com`,
};

const content = {
  video: videoOf("owner"),
  otherVideo: videoOf("other"),
  rivalVideo: videoOf("rival"),
  async upload(scene) {
    const owner = await scene.get("owner");
    const { headers } = await owner.send("POST", "/api/uploads", undefined, {
      ...TUS,
      "upload-length": "100",
    });
    return headers.get("location").split("/").at(-1);
  },
  post: from("owner", "POST /api/posts", { body: { content: "Hello" } }),
  privatePost: from("owner", "POST /api/posts", { body: { content: "Only me", privacy: "private" } }),
  otherPost: from("other", "POST /api/posts", { body: { content: "Hello" } }),
  comment: from("owner", "POST /api/posts/:id/comments", {
    params: { id: the.otherPost },
    body: { content: "Hi" },
  }),
  story: from("owner", "POST /api/stories", { body: { mediaId: the.video } }),
  trackUrl: () => `https://soundcloud.com/sample/${randomUUID()}`,
  track: from("owner", "POST /api/music", { body: TRACK }),
};

const contests = {
  openBattle: from("owner", "POST /api/battles", { body: BATTLE }),
  /** Live, between `other` and `rival`. */
  battle: after("openBattle", enter("other", "battles"), enter("rival", "battles")),
  entry: firstEntry(the.battle),
  othersBattle: from("other", "POST /api/battles", { body: { ...BATTLE, prize: 500 }, spends: true }),
  enteredBattle: after("othersBattle", enter("owner", "battles")),
  invitedBattle: after("othersBattle", [
    "other",
    "POST /api/battles/:id/invitations",
    { username: the.ownerName },
  ]),
  contestedBattle: after("enteredBattle", enter("rival", "battles")),
  battleInReview: (scene) => playOut(scene, "contestedBattle"),
  hostedForBonus: from("owner", "POST /api/battles", { body: { ...BATTLE, bonus: 500 }, spends: true }),
  liveForBonus: after("hostedForBonus", enter("other", "battles"), enter("rival", "battles")),
  battleWithBonus: (scene) => playOut(scene, "liveForBonus"),
  bonusEntry: firstEntry(the.battleWithBonus),
  judges: async (scene) =>
    [await scene.get("owner"), ...(await scene.site.users(2))].map(({ username }) => username),
  battleForJudges: from("other", "POST /api/battles", { body: { ...BATTLE, judges: the.judges } }),
  judgedBattle: after("battleForJudges", enter("other", "battles"), enter("rival", "battles")),
  judgedEntry: firstEntry(the.judgedBattle),
  finishedBattle: (scene) => playOut(scene, "battle"),
  challenge: from("admin", "POST /api/challenges", { body: CHALLENGE }),
  joinedChallenge: after("challenge", ["owner", "POST /api/challenges/:id/join", { mediaId: the.video }]),
  tournament: from("owner", "POST /api/tournaments", { body: TOURNAMENT }),
  filledTournament: after("tournament", enter("other", "tournaments"), enter("rival", "tournaments")),
  seededTournament: after("filledTournament", ["owner", "PUT /api/tournaments/:id/seeds"]),
  othersTournament: from("other", "POST /api/tournaments", { body: TOURNAMENT }),
  enteredTournament: after("othersTournament", enter("owner", "tournaments")),
  tournamentByApproval: from("owner", "POST /api/tournaments", {
    body: { ...TOURNAMENT, admission: "approval" },
  }),
  requestedTournament: after("tournamentByApproval", enter("other", "tournaments")),
};

/** Has one fan vote, and ends this battle's window without moving the clock for the others. */
async function playOut(scene, name) {
  const { site } = scene;
  const { id } = await scene.get(name);
  const fan = await site.user();
  const [entry] = await fan.get(`/api/battles/${id}/entries`);
  await fan.post("/api/battles/vote", { battleId: id, entryId: entry.id });
  await site.db.updateTable("battles").set({ roundEndsAt: now }).where("id", "=", id).execute();
  await changeBattle(site.platform, site.db, id, async () => {});
  await site.drainJobs();
  return fan.get(`/api/battles/${id}`);
}

const streams = {
  async stream(scene) {
    const { platform, db } = scene.site;
    const owner = await scene.get("owner");
    const stream = await createStream(platform, db, owner.id, { title: "On air" });
    const onAir = { status: "live", startedAt: now };
    await changeStream(platform, db, stream.id, (tx) =>
      tx.updateTable("streams").set(onAir).where("id", "=", stream.id).execute(),
    );
    return stream;
  },
  async premiumStream(scene) {
    const { platform, db } = scene.site;
    await scene.get("agreement");
    const seller = await scene.get("owner");
    return createStream(platform, db, seller.id, { title: "Premium", ticketPrice: 100 });
  },
  async replayedStream(scene) {
    const { id } = await scene.get("stream");
    const replayed = {
      status: "ended",
      endedAt: now,
      endReason: "owner",
      replayId: await scene.get("video"),
    };
    await scene.site.db.updateTable("streams").set(replayed).where("id", "=", id).execute();
    return id;
  },
  chatMessage: from("other", "POST /api/live/:id/chat", { body: { content: "Hi" } }),
};

const money = {
  agreement: async (scene) => signAgreement(await scene.get("owner")),
  waitingAd: from("owner", "POST /api/ads", { body: AD, spends: true }),
  ad: after("waitingAd", ["admin", "POST /api/admin/ads/:id/approve"]),
  pausedAd: after("ad", ["owner", "POST /api/ads/:id/pause"]),
  offerMade: from("owner", "POST /api/partnerships", {
    body: { ...OFFER, username: the.otherName },
    spends: true,
  }),
  async offerReceived(scene) {
    await scene.get("agreement");
    return scene.act("other", "POST /api/partnerships", {
      body: { ...OFFER, username: the.ownerName },
      spends: true,
    });
  },
  offerAccepted: after("offerReceived", ["owner", "POST /api/partnerships/:id/accept"]),
  async offerDelivered(scene) {
    await signAgreement(await scene.get("other"));
    const accept = ["other", "POST /api/partnerships/:id/accept"];
    const deliver = ["other", "POST /api/partnerships/:id/deliver", { postId: the.otherPost }];
    return after("offerMade", accept, deliver)(scene);
  },
  async purchase(scene) {
    const { reference } = await scene.act("owner", "POST /api/wallet/purchases", { body: { credits: 500 } });
    return reference;
  },
  async ward(scene) {
    const teenager = await scene.site.user(TEENAGER);
    await teenager.put("/api/wallet/guardian", { username: await scene.get("ownerName") });
    return teenager;
  },
};

const upkeep = {
  applicant: ({ site }) => site.user({ admission: "waiting" }),
  adminVideo: videoOf("admin"),
  invitation: from("admin", "POST /api/admin/invitations"),
  async feedback(scene) {
    await scene.act("guest", "POST /api/feedback", { body: { content: "More arenas" } });
    return (await scene.act("admin", "GET /api/feedback"))[0];
  },
  async promo(scene) {
    await scene.site.db.deleteFrom("promos").execute();
    await scene.act("admin", "POST /api/admin/promos/battle", { body: { battleId: the.battle } });
    return (await scene.act("admin", "GET /api/admin/promos"))[0];
  },
};

const moderation = {
  battleComment: from("other", "POST /api/battles/:id/comments", {
    params: { id: the.openBattle },
    body: { content: "Hi" },
  }),
  report: from("other", "POST /api/reports", { body: { kind: "post", id: the.post, reason: "Spam" } }),
  async decision(scene) {
    const warning = { params: { id: the.owner }, body: { action: "warn", reason: "Spam" } };
    await scene.act("admin", "POST /api/admin/users/:id/discipline", warning);
    return (await scene.act("owner", "GET /api/me/decisions"))[0];
  },
  appeal: after("decision", ["owner", "POST /api/me/decisions/:id/appeal", { text: "Unfair" }]),
  async watchedWord(scene) {
    await scene.act("admin", "POST /api/admin/watched-words", { body: { word: randomUUID() } });
    return (await scene.act("admin", "GET /api/admin/watched-words"))[0];
  },
};

export const PROPS = { ...moderation, ...upkeep, ...people, ...content, ...contests, ...streams, ...money };
