import { changeBattle } from "../../../modules/battles/life-cycle.ts";
import { fillDesks, judgePairs } from "../../../modules/qualifiers/index.ts";
import { now } from "../../../platform/database/index.ts";
import { the } from "../row.ts";
import { after, from } from "./making.ts";

export const BATTLE = { title: "Final", arena: "dance", votingMode: "immediate", roundSeconds: 3_600 };
export const TOURNAMENT = { title: "League", arena: "dance", size: 4 };
export const CHALLENGE = {
  title: "Spin",
  type: "creative",
  difficulty: "expert",
  timeLimit: "1 week",
  arena: "dance",
};

const enter = (who, kind) => [
  who,
  `POST /api/${kind}/:id/entries`,
  { mediaId: the[who === "owner" ? "video" : `${who}Video`] },
];

const firstEntry = (id) => async (scene) =>
  (await scene.act("guest", "GET /api/battles/:id/entries", { params: { id } }))[0];

/** Ends this battle's window without moving the clock for the others. */
async function endWindow(site, id) {
  await site.db.updateTable("battles").set({ roundEndsAt: now }).where("id", "=", id).execute();
  await changeBattle(site.platform, site.db, id, async () => {});
  await site.drainJobs();
}

/** Has one fan vote, and ends the window. */
async function playOut(scene, name) {
  const { site } = scene;
  const { id } = await scene.get(name);
  const fan = await site.user();
  const [entry] = await fan.get(`/api/battles/${id}/entries`);
  await fan.post("/api/battles/vote", { battleId: id, entryId: entry.id });
  await endWindow(site, id);
  return fan.get(`/api/battles/${id}`);
}

async function qualifierFor(scene, panel, terms = {}) {
  const judges = await Promise.all(panel.map(async (who) => (await scene.get(who)).username));
  return { ...TOURNAMENT, stages: [{ format: "qualifier", judges, ...terms }, { format: "knockout" }] };
}

async function rankQualifier(scene, name, host = "owner") {
  const { id } = await scene.get(name);
  await fillDesks(scene.site.platform, scene.site.db, id, () => ({ scores: [5] }));
  await scene.act(host, "POST /api/tournaments/:id/qualifier/close", { params: { id } });
  await scene.site.drainJobs();
  return { id };
}

export const contestProps = {
  openBattle: from("owner", "POST /api/battles", { body: BATTLE }),
  roomBattle: from("owner", "POST /api/battles", { body: { ...BATTLE, voters: "room" } }),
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
  answer: from("other", "POST /api/posts/:id/battle", {
    params: { id: the.clipPost },
    body: { mediaId: the.otherVideo },
  }),
  contestedBattle: after("enteredBattle", enter("rival", "battles")),
  async wonBattle(scene) {
    const { id } = await scene.act("owner", "POST /api/battles", { body: BATTLE });
    for (const [who, call, body] of [enter("owner", "battles"), enter("rival", "battles")])
      await scene.act(who, call, { params: { id }, body });
    await scene.act("rival", "POST /api/battles/:id/withdraw", { params: { id }, body: {} });
    return { id };
  },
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
  tournamentUrl: async (scene) => `/tournaments/${(await scene.get("tournament")).id}`,
  filledTournament: after("tournament", enter("other", "tournaments"), enter("rival", "tournaments")),
  checkingTournament: after("filledTournament", [
    "owner",
    "PUT /api/tournaments/:id/check-in",
    { isOpen: true },
  ]),
  async claimToken(scene) {
    const request = { params: { id: the.tournament }, body: { people: [{ name: "Kim" }] } };
    return (await scene.act("owner", "POST /api/tournaments/:id/claims", request)).claims[0].url.split(
      "#",
    )[1];
  },
  async crewTournament(scene) {
    const [{ id }, owner] = [await scene.get("tournament"), await scene.get("owner")];
    const params = { id, userId: owner.id };
    await scene.act("owner", "POST /api/tournaments/:id/entries", { params, body: {} });
    await scene.act("owner", "PUT /api/tournaments/:id/entrants/:userId/crew", {
      params,
      body: { name: "Two" },
    });
    const { url } = await scene.act("owner", "GET /api/tournaments/:id/crew-link", { params });
    await scene.act("other", "POST /api/tournaments/:id/claim", {
      params,
      body: { token: url.split("#")[1] },
    });
    return { id };
  },
  async offeredTournament(scene) {
    const { id } = await scene.act("other", "POST /api/tournaments", { body: TOURNAMENT });
    const params = { id, userId: (await scene.get("owner")).id };
    return scene.act("other", "PUT /api/tournaments/:id/organisers/:userId", { params });
  },
  seededTournament: after("filledTournament", ["owner", "PUT /api/tournaments/:id/seeds"]),
  qualifier: from("owner", "POST /api/tournaments", {
    body: { ...TOURNAMENT, stages: [{ format: "qualifier" }, { format: "knockout" }] },
  }),
  runningQualifier: after("qualifier", enter("other", "tournaments"), enter("rival", "tournaments"), [
    "owner",
    "POST /api/tournaments/:id/start",
  ]),
  async pairedQualifier(scene) {
    const [{ id }, fan] = [await scene.get("runningQualifier"), await scene.site.user()];
    await judgePairs(scene.site.platform, id, [fan.id], 1, ([first]) => first);
    return { id };
  },
  qualifierForCrowd: from("other", "POST /api/tournaments", {
    body: { ...TOURNAMENT, stages: [{ format: "qualifier" }, { format: "knockout" }] },
  }),
  crowdQualifier: after("qualifierForCrowd", enter("other", "tournaments"), enter("rival", "tournaments"), [
    "other",
    "POST /api/tournaments/:id/start",
  ]),
  pair: from("owner", "GET /api/tournaments/:id/pair", { params: { id: the.crowdQualifier } }),
  qualifierForJudges: async (scene) =>
    scene.act("owner", "POST /api/tournaments", { body: await qualifierFor(scene, ["owner"]) }),
  judgedQualifier: after("qualifierForJudges", enter("other", "tournaments"), enter("rival", "tournaments"), [
    "owner",
    "POST /api/tournaments/:id/start",
  ]),
  async deskCard(scene) {
    const params = { id: the.judgedQualifier };
    return (await scene.act("owner", "GET /api/tournaments/:id/desk", { params })).cards[0];
  },
  stageNight: from("owner", "POST /api/tournaments", { body: { ...TOURNAMENT, onStage: true } }),
  roomNight: from("owner", "POST /api/tournaments", {
    body: { ...TOURNAMENT, onStage: true, stageVoters: "room" },
  }),
  runningNight: after("stageNight", enter("other", "tournaments"), enter("rival", "tournaments"), [
    "owner",
    "POST /api/tournaments/:id/start",
  ]),
  async stageMatch(scene) {
    const { matches } = await scene.act("guest", "GET /api/tournaments/:id", {
      params: { id: the.runningNight },
    });
    return { id: matches[0].battleId };
  },
  openedMatch: after("stageMatch", ["owner", "POST /api/battles/:id/open", { reveal: true }]),
  closedMatch: after("openedMatch", ["owner", "POST /api/battles/:id/close"]),
  apiToken: from("owner", "POST /api/me/tokens", { body: { name: "League bot" } }),
  /** At a private address, so that nothing is ever sent. */
  async webhook(scene) {
    const values = {
      tournamentId: (await scene.get("tournament")).id,
      url: "http://10.1.2.3/hook",
      format: "standard",
      knownEvents: [],
    };
    return scene.site.db.insertInto("webhooks").values(values).returning("id").executeTakeFirst();
  },
  rankedQualifier: (scene) => rankQualifier(scene, "judgedQualifier"),
  othersQualifier: async (scene) =>
    scene.act("other", "POST /api/tournaments", { body: await qualifierFor(scene, ["other"]) }),
  enteredQualifier: after("othersQualifier", enter("owner", "tournaments"), enter("rival", "tournaments"), [
    "other",
    "POST /api/tournaments/:id/start",
  ]),
  qualifierWithFeedback: (scene) => rankQualifier(scene, "enteredQualifier", "other"),
  qualifierToSplit: async (scene) =>
    scene.act("owner", "POST /api/tournaments", {
      body: await qualifierFor(scene, ["owner", "stranger"], { judgesPerEntry: 1 }),
    }),
  splitQualifier: after("qualifierToSplit", enter("other", "tournaments"), enter("rival", "tournaments"), [
    "owner",
    "POST /api/tournaments/:id/start",
  ]),
  season: from("owner", "POST /api/series", { body: { kind: "season", title: "Winter season" } }),
  quickTournament: from("owner", "POST /api/tournaments", { body: { ...TOURNAMENT, votingMode: "timed" } }),
  unjudgedTournament: after("quickTournament", enter("other", "tournaments"), enter("rival", "tournaments"), [
    "owner",
    "POST /api/tournaments/:id/start",
  ]),
  async unjudgedMatch(scene) {
    const { matches } = await scene.act("guest", "GET /api/tournaments/:id", {
      params: { id: the.unjudgedTournament },
    });
    await endWindow(scene.site, matches[0].battleId);
    return { id: matches[0].battleId };
  },
  othersTournament: from("other", "POST /api/tournaments", { body: TOURNAMENT }),
  enteredTournament: after("othersTournament", enter("owner", "tournaments")),
  tournamentByApproval: from("owner", "POST /api/tournaments", {
    body: { ...TOURNAMENT, admission: "approval" },
  }),
  requestedTournament: after("tournamentByApproval", enter("other", "tournaments")),
};
