import sharp from "sharp";
import { expect, test } from "vitest";
import { refusal, useSite } from "../../../testing/index.ts";
import { Stage, secondsAhead } from "../../battles/testing/stage.ts";
import { scanCode } from "../testing/pictures.ts";
import { ownBattleCard } from "./battle-cards.ts";
import { loadSite } from "./card.ts";
import { ownTournamentCard } from "./tournament-card.ts";

const site = useSite();
const siteNow = async () => ({ ...(await loadSite(site.platform)), url: "https://versus.example" });
const IN_TOKYO = { timeZone: "Asia/Tokyo", showsClip: true };

const cardOf = async (stage, person) =>
  ownBattleCard(await stage.read(person), person.id, await siteNow(), IN_TOKYO);

/** A test clip's poster is plain teal. */
async function showsPoster(picture) {
  const [red, green, blue] = await sharp(picture)
    .extract({ left: 540, top: 600, width: 1, height: 1 })
    .raw()
    .toBuffer();
  return Math.hypot(red, green - 128, blue - 128) < 10;
}

test("an entrant's card is theirs alone, and its code leads to the battle", async () => {
  const stage = await Stage.filled(site, { startsAt: await secondsAhead(site, 600) });
  const path = `${stage.path}/card.jpg`;
  const { body, headers } = await stage.ana.send("GET", path);
  expect(await sharp(body).metadata()).toMatchObject({ format: "jpeg", width: 1080, height: 1920 });
  expect(headers.get("cache-control")).toBe("private, no-store");
  expect(await showsPoster(body)).toBe(true);
  expect(await showsPoster(await stage.ana.get(`${path}?look=arena`))).toBe(false);
  expect((await cardOf(stage, stage.ana)).poster.mediaId).toBe(stage.ana.entry.clips[0].id);

  const link = await scanCode(body);
  expect(link).toBe(`${site.platform.publicUrl}/b/${stage.id}`);
  expect(
    (await fetch(`${site.url}${new URL(link).pathname}`, { redirect: "manual" })).headers.get("location"),
  ).toBe(`/battle/${stage.id}`);

  expect(await refusal(stage.host.send("GET", path))).toBe("404 not_found");
  expect(await refusal(stage.ana.send("GET", `${path}?timeZone=Mars`))).toBe("400 bad_input");
});

test("it names only the times that are known, in its owner's zone", async () => {
  const stage = await Stage.open(site);
  await stage.enter(stage.ana);
  expect(await cardOf(stage, stage.ana)).toMatchObject({
    headline: "Vote for me",
    facts: [{ label: "Voting opens", value: "When both clips are in" }],
  });

  const timed = {
    ...(await stage.read(stage.ana)),
    startsAt: "2030-01-31T18:00:00Z",
    endTime: "2030-01-31T18:10:00Z",
  };
  expect(ownBattleCard(timed, stage.ana.id, await siteNow(), IN_TOKYO)).toMatchObject({
    facts: [{ value: "Fri, Feb 1, 3:00 AM" }, { label: "Voting ends", value: "Fri, Feb 1, 3:10 AM" }],
    note: "Japan Standard Time",
  });

  await stage.enter(stage.ben);
  expect((await cardOf(stage, stage.ana)).facts).toMatchObject([{ label: "Voting ends" }]);
});

test("a win has a card and is celebrated once, but not while it is provisional", async () => {
  const stage = await Stage.filled(site, { review: true });
  const win = `/api/me/wins/battle/${stage.id}`;
  await stage.playRound(2, 1);
  expect(await cardOf(stage, stage.ana)).toBeNull();
  expect(await refusal(stage.ana.send("GET", win))).toBe("404 not_found");

  for (const creator of [stage.ana, stage.ben]) await stage.act(creator, "accept");
  expect(await cardOf(stage, stage.ana)).toMatchObject({ headline: "Winner", facts: [{ value: "2 – 1" }] });
  expect(await cardOf(stage, stage.ben)).toBeNull();
  expect(await stage.ana.get(win)).toEqual({ isCelebrated: false });
  for (const _ of [1, 2]) await stage.ana.put(`${win}/celebrated`);
  expect(await stage.ana.get(win)).toEqual({ isCelebrated: true });
  expect(await refusal(stage.ben.send("PUT", `${win}/celebrated`))).toBe("404 not_found");
});

async function tournamentOf(terms, count = 2) {
  const [host, ...entrants] = await site.users(count + 1);
  const { id } = await host.post("/api/tournaments", { title: "Cup", arena: "dance", size: 4, ...terms });
  const path = `/api/tournaments/${id}`;
  for (const entrant of entrants)
    await entrant.post(`${path}/entries`, { mediaId: await site.video(entrant) });
  return { id, path, host, entrants };
}

test("a tournament's card leads to it, then to the match that is on, and crowns the champion", async () => {
  const {
    id,
    path,
    host,
    entrants: [ana, ben],
  } = await tournamentOf({ votingMode: "immediate", roundSeconds: 600 });
  const linkOf = async () => new URL(await scanCode(await ana.get(`${path}/card.jpg`))).pathname;
  expect(await linkOf()).toBe(`/t/${id}`);

  await host.post(`${path}/start`);
  await site.drainJobs();
  const [{ battleId }] = (await host.get(path)).matches;
  expect(await linkOf()).toBe(`/b/${battleId}`);

  await ben.post(`/api/battles/${battleId}/withdraw`, {});
  await site.drainJobs();
  expect(await linkOf()).toBe(`/t/${id}`);
  expect(await showsPoster(await ana.get(`${path}/card.jpg`))).toBe(true);
  expect(await ana.get(`/api/me/wins/tournament/${id}`)).toEqual({ isCelebrated: false });
  expect(await refusal(ben.send("GET", `${path}/card.jpg`))).toBe("404 not_found");
});

test("a qualifier's card asks for votes only where the crowd ranks, and keeps a blind entry blind", async () => {
  async function cardIn(qualifier) {
    const schedule = [await secondsAhead(site, 600), await secondsAhead(site, 6_000)];
    const stages = [{ format: "qualifier", schedule, ...qualifier }, { format: "knockout" }];
    const {
      path,
      entrants: [ana],
    } = await tournamentOf({ stages }, 1);
    return ownTournamentCard(
      { tournament: await ana.get(path), battle: null },
      ana.id,
      await siteNow(),
      IN_TOKYO,
    );
  }
  expect(await cardIn({})).toMatchObject({
    headline: "Vote for me",
    poster: { mediaId: expect.any(Number) },
    facts: [{ label: "Voting opens" }, { label: "Voting ends" }],
  });
  const judge = await site.user();
  expect(await cardIn({ blind: true, judges: [judge.username] })).toMatchObject({
    headline: "Cheer me on",
    poster: null,
  });
});

test.each(["W".repeat(80), "ダンス対決 معركة الرقص Битва 🔥"])(
  "the title %s stays inside the card",
  async (title) => {
    const stage = await Stage.filled(site, { title });
    const picture = await stage.ana.get(`${stage.path}/card.jpg`);
    const isLit = async (left, width) =>
      (await sharp(picture).extract({ left, top: 1305, width, height: 90 }).raw().toBuffer()).some(
        (value) => value > 128,
      );
    expect([await isLit(0, 40), await isLit(40, 1000), await isLit(1040, 40)]).toEqual([false, true, false]);
  },
);
