import sharp from "sharp";
import { expect, test } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";
import { Stage, secondsAhead } from "../battles/testing/stage.ts";

const site = useSite();

async function unfurl(path) {
  const page = String((await site.guest().send("GET", path)).body);
  const tags = page.matchAll(/<meta property="og:(\w+)" content="([^"]*)">/g);
  return Object.fromEntries(Array.from(tags, ([, name, content]) => [name, content]));
}

const pictureOf = (stage, reader = site.guest()) => reader.get(`${stage.path}/picture.jpg`);

/** Whether each half shows the plain teal poster of a test clip. */
function showsPosters(picture) {
  const isTeal = async (left) => {
    const [red, green, blue] = await sharp(picture)
      .extract({ left, top: 250, width: 1, height: 1 })
      .raw()
      .toBuffer();
    return Math.hypot(red, green - 128, blue - 128) < 10;
  };
  return Promise.all([isTeal(400), isTeal(800)]);
}

test("a battle's link names it and its rivals, with its title escaped", async () => {
  const stage = await Stage.filled(site, { title: '"><script>$&' });
  const { title, description, image } = await unfurl(`/battle/${stage.id}`);
  expect(title).toBe("&#34;&#62;&#60;script&#62;$&#38;");
  for (const { username } of [stage.ana, stage.ben]) expect(description).toContain(`@${username}`);
  expect(await sharp(await site.guest().get(image)).metadata()).toMatchObject({
    format: "jpeg",
    width: 1200,
    height: 630,
  });
});

test("an arena's addresses show the battle that their pages would", async () => {
  const waiting = await Stage.open(site, { title: "Waiting", arena: "prankster" });
  const live = await Stage.filled(site, { title: "Live", arena: "prankster" });
  await Stage.open(site, { title: "Robot", arena: "beatbot" });
  const titles = {
    "/battle/prankster": "Live",
    "/battle/comedian": "Live",
    [`/battle/comedian?battle=${waiting.id}`]: "Waiting",
    "/battle/prankster?battle=x&battle=y": "Live",
    "/beat-bot-battle": "Robot",
    "/speed-cooking-battle": "Speed Cooking arena",
    "/arena/comedian": "Prankster arena",
    "/arena/chess": "Versus",
    "/battle/99999999999": "Versus",
  };
  for (const [path, title] of Object.entries(titles)) expect((await unfurl(path)).title, path).toBe(title);
  expect((await unfurl("/arena/prankster")).image).toContain(`${live.path}/picture.jpg`);
  expect(await refusal(site.guest().send("GET", "/api/battles/999999/picture.jpg"))).toBe("404 not_found");
});

test("the picture hides sealed clips even from their owner, never shows votes, and crowns the winner", async () => {
  const stage = await Stage.filled(site, { startsAt: await secondsAhead(site, 60) });
  expect(await showsPosters(await pictureOf(stage, stage.ana))).toEqual([false, false]);

  await site.moveClock(60);
  const [live, { image }] = [await pictureOf(stage), await unfurl(`/battle/${stage.id}`)];
  expect(await showsPosters(live)).toEqual([true, true]);
  await stage.crowdVotes(stage.ana, 2);
  expect(live.equals(await pictureOf(stage))).toBe(true);

  await stage.playRound(0, 0);
  expect(live.equals(await pictureOf(stage))).toBe(false);
  const result = await unfurl(`/battle/${stage.id}`);
  expect(result.description).toContain(`@${stage.ana.username} won.`);
  expect(result.image).not.toBe(image);
});

test.each(["W".repeat(80), "👨‍👩‍👧‍👦".repeat(80), "ダンス対決 معركة الرقص Битва"])(
  "the title %s is drawn, and stays inside the picture",
  async (title) => {
    const picture = await pictureOf(await Stage.open(site, { title }));
    const isLit = async (left, width) => {
      const strip = await sharp(picture).extract({ left, top: 505, width, height: 125 }).raw().toBuffer();
      return strip.some((value) => value > 128);
    };
    expect([await isLit(0, 12), await isLit(12, 1176), await isLit(1188, 12)]).toEqual([false, true, false]);
  },
);
