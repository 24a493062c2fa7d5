import sharp from "sharp";
import { expect, onTestFinished, test, vi } from "vitest";
import { TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { cupsOn } from "../tournaments/testing/cup.ts";

const site = useSite();
const { open, voteFor } = cupsOn(site);

const read = async (path, reader = site.guest()) => String((await reader.send("GET", path)).body);
const oembed = (query) => site.guest().send("GET", `/api/oembed?${new URLSearchParams(query)}`);

test("only an embed may be framed, and it holds nothing that acts or that is the visitor's", async () => {
  const stage = await Stage.filled(site, { title: "<img src=x>" });
  const policyAt = async (path) =>
    (await site.guest().send("GET", path)).headers.get("content-security-policy");
  expect(await policyAt(`/battle/${stage.id}`)).toContain("frame-ancestors 'none'");
  expect(await policyAt(`/embed/battle/${stage.id}`)).not.toContain("frame-ancestors");

  const page = await read(`/embed/battle/${stage.id}`, stage.ana);
  expect(page).toBe(await read(`/embed/battle/${stage.id}`));
  expect(page.match(/<video/g)).toHaveLength(2);
  expect(page).not.toMatch(/<(form|button|img)/);
});

test.each(["battle/999999", "tournament/999999", "tournament/x", "wallet"])(
  "/embed/%s says that there is nothing to show",
  async (path) => {
    const { status, body } = await site.guest().send("GET", `/embed/${path}`);
    expect([status, String(body)]).toEqual([404, expect.stringContaining("Nothing to show")]);
  },
);

test("a tournament's link, picture and embed follow it to its champion", async () => {
  const [host, ana, ben] = await site.users(3);
  const cup = await open(host, { size: 2 }, [ana, ben]);
  const picture = `${cup.path}/picture.jpg`;
  expect(await read(`/tournaments/${cup.id}`)).toContain("Entries are open, and 2 of 2 places are taken.");
  const before = await site.guest().get(picture);

  await voteFor((await host.post(`${cup.path}/start`)).matches[0], ben);
  await site.moveClock(60);
  const page = await read(`/tournaments/${cup.id}`);
  expect(page).toContain(`"og:description" content="@${ben.username} is the champion."`);
  expect(page).toContain(`${picture}?v=`);
  const { winner } = await cup.read();
  expect(await read(`/embed/tournament/${cup.id}`)).toContain(
    `ahead"><bdi>${winner.displayName}</bdi><b>1</b>`,
  );
  expect(await site.guest().get(picture)).not.toEqual(before);
  const square = await site.guest().get(`${picture}?shape=square`);
  expect(await sharp(square).metadata()).toMatchObject({ width: 1440, height: 1440 });
  expect(await refusal(site.guest().send("GET", `${picture}?stage=2`))).toBe("404 not_found");
});

test("oEmbed is found from the page, keeps to the size asked, and answers only for this site", async () => {
  const cup = await open(await site.user(), { title: 'Say "hi"' });
  const [, discovered] = /json\+oembed" href="([^"]+)"/.exec(await read(`/tournaments/${cup.id}`));
  const url = new URL(discovered).searchParams.get("url");
  expect((await oembed({ url, maxwidth: 300 })).body).toMatchObject({
    version: "1.0",
    type: "rich",
    width: 300,
    html: expect.stringContaining(`/embed/tournament/${cup.id}" title="Say &#34;hi&#34;" width="300"`),
  });
  expect(await refusal(oembed({ url: `https://example.com/tournaments/${cup.id}` }))).toBe("404 not_found");
  expect(await refusal(oembed({ url, format: "xml" }))).toBe("501 format_unknown");
});

test("what travels gives an organiser's correction, and a crew's name", async () => {
  const [host, ana, ben] = await site.users(3);
  const cup = await open(host, { size: 2 }, [ana, ben]);
  await ana.put(`${cup.path}/entrants/${ana.id}/crew`, { name: "Two Tone" });
  const [match] = (await host.post(`${cup.path}/start`)).matches;
  await voteFor(match, ben);
  await site.moveClock(60);
  await host.put(`${cup.path}/result`, {
    stage: 0,
    round: 1,
    slot: 0,
    winnerUserId: ana.id,
    reason: "A copy",
  });

  const embed = await read(`/embed/battle/${match.battleId}`);
  expect(embed).toContain("An organiser gave the match to Two Tone.");
  expect(embed.match(/ahead"><bdi>[^<]+/g)).toEqual(['ahead"><bdi>Two Tone']);
  expect(await read(`/tournaments/${cup.id}`)).toContain("Two Tone is the champion.");
});

test("an embed marks who was given a match before its votes were in", async () => {
  const [host, ana, ben] = await site.users(3);
  const cup = await open(host, { size: 2 }, [ana, ben]);
  const [{ battleId }] = (await host.post(`${cup.path}/start`)).matches;
  await host.put(`${cup.path}/result`, {
    stage: 0,
    round: 1,
    slot: 0,
    winnerUserId: ana.id,
    reason: "A copy",
  });
  const { displayName } = await ana.get("/api/me");
  expect((await read(`/embed/battle/${battleId}`)).match(/(?<=ahead"><bdi>)[^<]+/g)).toEqual([displayName]);
});

test("a qualifier too large to list is shown by its best, and not by its earliest", async () => {
  const shown = vi.spyOn(TOURNAMENT_LIMITS, "shown", "get").mockReturnValue(2);
  onTestFinished(() => shown.mockRestore());
  const [host, judge, ...entrants] = await site.users(5);
  const cup = await open(host, { stages: [{ format: "qualifier", judges: [judge.username] }] }, entrants);
  await host.post(`${cup.path}/start`);
  for (const [index, { id }] of entrants.entries())
    await judge.put(`${cup.path}/scores/${id}`, { scores: [index + 1] });
  await host.post(`${cup.path}/qualifier/close`);
  await site.drainJobs();

  const listed = (await cup.read()).entrants.map(({ user }) => user);
  expect(listed.map(({ id }) => id)).toEqual([entrants[1].id, entrants[2].id]);
  expect(await read(`/embed/tournament/${cup.id}`)).toContain(`<span>1</span><bdi>${listed[1].displayName}<`);
});
