import { expect, test } from "vitest";
import { readClock } from "../../platform/database/index.ts";
import { idsAt, refusal, useSite } from "../../testing/index.ts";
import { createChallenge } from "./index.ts";

const site = useSite();
const HOUR = 3600;
const TERMS = {
  title: "Trick shot",
  type: "athletic",
  difficulty: "expert",
  timeLimit: "3 days",
  arena: "athlete",
};

const newChallenge = async (terms) =>
  `/api/challenges/${await createChallenge(site.db, { ...TERMS, ...terms })}`;
const standingOf = async (person, path) => (await person.get(path)).myStanding;
const readBattle = ({ battleId }, reader = site.guest()) => reader.get(`/api/battles/${battleId}`);

async function tryJoin(person, path, clip) {
  return person.send("POST", `${path}/join`, { mediaId: await site.video(person, clip) });
}
const join = async (person, path) => (await tryJoin(person, path)).body.myStanding;

test("the second to join faces the first, in a timed battle of 24 hours that the site hosts", async () => {
  const [path, [ana, ben]] = [await newChallenge(), await site.users(2)];
  const waiting = await join(ana, path);
  expect(waiting.state).toBe("waiting");
  expect(await join(ben, path)).toEqual({ ...waiting, state: "paired" });
  expect(await ana.get(path)).toMatchObject({ participants: 2, myStanding: { state: "paired" } });
  expect(await standingOf(site.guest(), path)).toBeNull();
  expect(await readBattle(waiting)).toMatchObject({
    title: "Trick shot",
    arena: "athlete",
    host: null,
    status: "live",
    votingMode: "timed",
    roundSeconds: 24 * HOUR,
  });
});

test("nine people who each join twice at once make four pairs and one who waits", async () => {
  const [path, people] = [await newChallenge(), await site.users(9)];
  const replies = await Promise.all([...people, ...people].map((person) => refusal(tryJoin(person, path))));
  expect(replies.filter((reply) => !["200 undefined", "409 already_paired"].includes(reply))).toEqual([]);

  const standings = await Promise.all(people.map((person) => standingOf(person, path)));
  expect(standings.filter(({ state }) => state === "waiting")).toHaveLength(1);
  const battleIds = [...new Set(standings.map(({ battleId }) => battleId))];
  const battles = await Promise.all(battleIds.map((battleId) => readBattle({ battleId })));
  expect(battles.map(({ entries }) => entries.length).sort()).toEqual([1, 2, 2, 2, 2]);
});

test("someone waiting can replace their clip or leave, and is then nobody's opponent", async () => {
  const [path, [ana, ben]] = [await newChallenge(), await site.users(2)];
  const waiting = await join(ana, path);
  const mediaId = await site.video(ana);
  expect((await ana.post(`${path}/join`, { mediaId })).myStanding).toEqual(waiting);
  expect((await readBattle(waiting, ana)).entries).toMatchObject([{ clips: [{ id: mediaId }] }]);

  expect(await ana.post(`${path}/leave`)).toMatchObject({ myStanding: null, participants: 0 });
  expect(await refusal(ana.send("POST", `${path}/leave`))).toBe("409 not_waiting");
  expect(await join(ben, path)).toMatchObject({ state: "waiting" });
});

test("once paired you can't leave or join again until the battle has ended", async () => {
  const [path, [ana, ben]] = [await newChallenge(), await site.users(2)];
  const first = await join(ana, path);
  await join(ben, path);
  expect(await refusal(ana.send("POST", `${path}/leave`))).toBe("409 would_forfeit");
  expect(await refusal(tryJoin(ana, path))).toBe("409 already_paired");

  await ben.post(`/api/battles/${first.battleId}/withdraw`);
  expect(await standingOf(ana, path)).toBeNull();
  expect((await join(ana, path)).battleId).not.toBe(first.battleId);
  expect((await ana.get(path)).participants).toBe(2);
});

test.each([
  [
    "filled from its own page",
    async (battlePath) => {
      const passerby = await site.user();
      await passerby.post(`${battlePath}/entries`, { mediaId: await site.video(passerby) });
    },
  ],
  ["cancelled", async (battlePath) => (await site.user({ role: "moderator" })).post(`${battlePath}/cancel`)],
  [
    "held by a clip that failed",
    (_, ana) =>
      site.db.updateTable("media").set({ status: "failed" }).where("ownerId", "=", ana.id).execute(),
  ],
])("a battle that was %s is passed over", async (_, spoil) => {
  const [path, [ana, ben, cleo]] = [await newChallenge(), await site.users(3)];
  const { battleId } = await join(ana, path);
  await spoil(`/api/battles/${battleId}`, ana);
  const next = await join(ben, path);
  expect(next.battleId).not.toBe(battleId);
  expect(await join(cleo, path)).toEqual({ ...next, state: "paired" });
});

test("a clip must be your own, ready and within the arena's limit, and a refusal leaves no battle", async () => {
  const [path, [ana, ben]] = [await newChallenge({ arena: "viral" }), await site.users(2)];
  const mediaId = await site.video(ana);
  await site.db.updateTable("media").set({ status: "processing" }).where("id", "=", mediaId).execute();

  expect(await refusal(ana.send("POST", `${path}/join`, { mediaId }))).toBe("409 media_processing");
  expect(await refusal(ben.send("POST", `${path}/join`, { mediaId }))).toBe("404 not_found");
  expect(await refusal(tryJoin(ana, path, { seconds: 62 }))).toBe("400 clip_too_long");
  expect(await ana.get("/api/battles?arena=viral")).toEqual([]);
});

test("an admin sets a challenge, with a video that becomes public and no prize", async () => {
  const [admin, moderator] = [await site.user({ role: "admin" }), await site.user({ role: "moderator" })];
  const terms = { ...TERMS, timeLimit: "ongoing", mediaId: await site.video(admin) };
  expect(await refusal(moderator.send("POST", "/api/challenges", terms))).toBe("403 role_required");
  expect(await refusal(admin.send("POST", "/api/challenges", { ...terms, prize: -5 }))).toBe("400 bad_input");

  const challenge = await admin.post("/api/challenges", terms);
  expect(challenge).toMatchObject({ status: "active", deadline: null, prize: 0, participants: 0 });
  expect((await site.guest().send("GET", challenge.video.posterUrl)).status).toBe(200);
});

test("the clock opens and ends a challenge, and its end cancels only the unpaired battle", async () => {
  const startsAt = new Date(Date.now() + HOUR * 1000).toISOString();
  const path = await newChallenge({
    title: "Sprint",
    type: "speed",
    arena: "chef",
    timeLimit: "1 hour",
    startsAt,
  });
  await newChallenge({ title: "Marathon", type: "speed", timeLimit: "2 weeks" });
  const [ana, ben, cleo] = await site.users(3);
  const titles = async (query) => (await ana.get(`/api/challenges?${query}`)).map(({ title }) => title);

  expect(await titles("type=speed")).toEqual(["Marathon", "Sprint"]);
  expect(await titles("status=upcoming")).toEqual(["Sprint"]);
  await join(ana, path);
  const [paired, waiting] = [await join(ben, path), await join(cleo, path)];
  expect(await readBattle(paired)).toMatchObject({ status: "scheduled", startsAt });

  await site.moveClock(HOUR);
  expect(await titles("arena=chef&status=active")).toEqual(["Sprint"]);
  expect([(await readBattle(paired)).status, (await readBattle(waiting)).status]).toEqual(["live", "open"]);

  await site.moveClock(HOUR);
  expect(await titles("type=speed")).toEqual(["Marathon"]);
  expect(await cleo.get(path)).toMatchObject({ status: "ended", myStanding: null });
  expect(await readBattle(waiting)).toMatchObject({ status: "cancelled", cancelReason: "unfilled" });
  expect((await readBattle(paired)).status).toBe("live");
  expect(await refusal(tryJoin(cleo, path))).toBe("409 challenge_closed");
});

test("taking the free seat from the battle's own page doesn't start a challenge early", async () => {
  const startsAt = new Date((await readClock(site.db)).getTime() + 480 * HOUR * 1000).toISOString();
  const [path, [ana, ben]] = [await newChallenge({ startsAt }), await site.users(2)];
  const waiting = await join(ana, path);
  await ben.post(`/api/battles/${waiting.battleId}/entries`, { mediaId: await site.video(ben) });
  expect(await readBattle(waiting)).toMatchObject({ status: "scheduled", startsAt });
});

test("a battle that its one entrant leaves is no longer listed, and its prize is on offer again", async () => {
  const [path, ana] = [await newChallenge({ prize: 100, prizeCount: 1 }), await site.user()];
  const first = await join(ana, path);
  await ana.post(`${path}/leave`);
  expect(await idsAt(ana, "/api/battles?limit=100")).not.toContain(first.battleId);
  expect(await readBattle(await join(ana, path))).toMatchObject({ status: "open", prize: 100 });
});
