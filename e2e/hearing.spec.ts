import { audibleClips, liveBattle, playingClips, voteButton } from "./support/battles.ts";
import { animationsEnd, DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

/** Long enough never to end by itself during a test. */
const longClip = (site, size = "90x160") =>
  site.generate("long.mp4", `-f lavfi -i testsrc2=${size}:d=28:r=2 -f lavfi -i sine=d=28 -pix_fmt yuv420p`);

async function clipsOn({ id, ana }, ...sides) {
  const { entries } = await ana.get(`/api/battles/${id}`);
  return sides.map((side) => `Clip by ${entries.find((entry) => entry.side === side).displayName}`);
}

/** The finger rests before it lifts, since on a busy machine a fling can carry Chromium past a screen. */
async function swipe(page, [x, y], [toX, toY], beforeLifting) {
  const touch = await page.context().newCDPSession(page);
  const send = (type, touchPoints, timestamp) =>
    touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  await send("touchStart", [{ x, y }]);
  for (let part = 1 / 8; part <= 1; part += 1 / 8)
    await send("touchMove", [{ x: x + (toX - x) * part, y: y + (toY - y) * part }]);
  await beforeLifting?.();
  await send("touchEnd", [], Date.now() / 1000 + 0.2);
}

const seekToEnd = (page) => page.getByRole("slider", { name: "Position" }).press("End");

test("with sound, a phone plays one entry large, then the other, then both with the vote", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const battle = await liveBattle({ site, signUp }, { clip: await longClip(site, "320x180") });
  const page = await openBrowser(PHONE);
  await page.addInitScript(() => {
    const { random } = Math;
    Math.random = () => 0.5 + random() / 2;
  });
  await page.goto(battle.path);
  const [first, second] = await clipsOn(battle, "right", "left");
  const hears = (clip) => expect.poll(() => audibleClips(page)).toEqual([clip]);
  const boxOf = (clip) => page.getByLabel(clip).boundingBox();
  await expect.poll(() => playingClips(page)).toBe(2);
  expect(await boxOf(first), "a landscape clip has the full width").toMatchObject({ x: 0, width: 360 });

  await page.getByRole("button", { name: "Hear both" }).tap();
  await hears(first);
  await expect(page.getByLabel(first)).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel(second)).not.toBeInViewport({ ratio: 0.1 });
  await expect(voteButton(page, "Ana")).toBeHidden();
  expect(await playingClips(page)).toBeLessThan(2);
  await expectUsable(page);

  await swipe(page, [300, 300], [100, 300]);
  await hears(second);
  await swipe(page, [100, 300], [300, 300]);
  await hears(first);
  await seekToEnd(page);
  await hears(second);
  await expect(page.getByLabel(second)).toBeInViewport({ ratio: 1 });
  await seekToEnd(page);
  await expect(voteButton(page, "Ana")).toBeInViewport({ ratio: 1 });
  await expect.poll(() => playingClips(page)).toBe(2);
  await hears(first);

  await test.step("the vote buttons, which appear under the finger, ignore a second tap", async () => {
    await swipe(page, [100, 300], [300, 300]);
    const tappedTwice = await page
      .getByRole("button", { name: "Vote", exact: true })
      .evaluate(async (step) => {
        const { x, y, width, height } = step.getBoundingClientRect();
        step.click();
        await Promise.resolve();
        return [step.isConnected, document.elementFromPoint(x + width / 2, y + height / 2).closest("button")];
      });
    expect(tappedTwice).toEqual([false, null]);
  });

  await page.getByRole("button", { name: "Mute", exact: true }).tap();
  await page.getByRole("button", { name: "Pause" }).tap();
  await expect.poll(() => playingClips(page)).toBe(0);
  expect([await audibleClips(page), await page.evaluate(() => scrollY)]).toEqual([[], 0]);
});

test("on a desktop the sound takes turns, a tap starts it under reduced motion, and watching unlocks the vote", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const battle = await liveBattle({ site, signUp }, { requireWatching: true });
  const [page, host] = [await openBrowser({ ...DESKTOP, reducedMotion: "reduce" }), await openBrowser()];
  await signUp("Cleo Park", page);
  await page.goto(battle.path);
  await expect(voteButton(page, "Ana")).toBeDisabled();
  await page.getByRole("button", { name: "Listen to Ben Ito" }).press("Enter");
  for (const name of ["Ben Ito", "Ana Ruiz", "Ben Ito"])
    await expect.poll(() => audibleClips(page), { intervals: [100] }).toEqual([`Clip by ${name}`]);
  await voteButton(page, "Ana").click();
  await expect(page.getByText(/You backed .?Ana.?\. Result (today|tomorrow) at \d/)).toBeInViewport();
  await page.getByRole("button", { name: "Follow Ana Ruiz" }).click();
  await expect(page.getByRole("button", { name: "Following Ana Ruiz" })).toBeVisible();

  await page.getByRole("button", { name: /^Rewards/ }).click();
  await expect(page.getByText("Voters watch both clips first")).toBeVisible();
  await host.context().addCookies((await battle.ana.request.storageState()).cookies);
  await host.goto(battle.path);
  await expect(host.getByRole("link", { name: "Open the big screen" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Open the big screen" })).toHaveCount(0);
});

test("a guest goes from a link through three battles to a result, with no form", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const clip = await site.clip();
  const [linked, ...others] = await Promise.all(
    ["First", "Second", "Third"].map((title, place) =>
      liveBattle({ site, signUp }, { title, clip, voters: "anyone", roundSeconds: 150 + place * 20 }),
    ),
  );
  const page = await openBrowser(PHONE);
  const backed = (name) => new RegExp(`You backed .?${name}.?\\.`);

  await page.goto(linked.path);
  await voteButton(page, "Ben").tap();
  await expect(page.getByText(backed("Ben"))).toBeVisible();
  await expect(page.getByRole("button", { name: "Join to be told the result" })).toBeInViewport();
  await page.getByRole("link", { name: "Next battle" }).tap();

  const current = page.locator("article:not([inert])");
  // Retrying a tap would scroll the feed, so each waits until its screen is at rest and takes votes.
  async function arriveAt(title) {
    await expect(current.getByRole("heading")).toHaveText(title);
    await expect(current).toBeInViewport({ ratio: 1 });
    await animationsEnd(page);
  }
  await arriveAt("Second");
  await expect.poll(() => playingClips(page)).toBe(2);
  await voteButton(current, "Ana").tap();
  await expect(current.getByText(backed("Ana"))).toBeVisible();
  await expectUsable(page);
  await swipe(page, [180, 500], [180, 20], () => expect(current.getByRole("heading")).toHaveText("Third"));
  await arriveAt("Third");
  await voteButton(current, "Ben").tap();
  await current.getByRole("button", { name: "Next battle" }).tap();
  await expect(async () => {
    await page.keyboard.press("ArrowDown");
    await expect(page.getByText("You judged 2 battles.")).toBeInViewport({ timeout: 200 });
  }).toPass({ intervals: [0] });

  await site.moveClock(190);
  await page.getByRole("list", { name: "Your picks" }).getByRole("link", { name: "Third" }).tap();
  const result = page.getByRole("status").filter({ hasText: /Ben Ito.? wins/ });
  await expect(result).toContainText(/From guests: .*1 for .?Ben/);
  await expect(result).toContainText(backed("Ben"));
  for (const { id, ana } of [linked, ...others])
    expect(await ana.get(`/api/battles/${id}`)).toMatchObject({ totalVotes: 1 });
  expect(await (await page.request.get("/api/me")).json()).toBeNull();
});

test("on a slow link the feed's clips leave connections free for a vote", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const clip = await site.clip();
  await Promise.all(
    [1, 2, 3].map(() => liveBattle({ site, signUp }, { clip, voters: "anyone", roundSeconds: 150 })),
  );
  const page = await openBrowser(PHONE);
  const downloads = new Set();
  await page.route("**/*.mp4*", (route) => downloads.add(route.request()));
  page.on("requestfailed", (request) => downloads.delete(request));

  await page.goto("/judge");
  const screens = page.locator("article");
  for (const [key, mounted] of [
    [null, 2],
    ["ArrowDown", 3],
    ["ArrowUp", 2],
  ]) {
    if (key) await page.keyboard.press(key);
    await expect(screens).toHaveCount(mounted);
    // This pair and the next. A browser has six connections to a site that speaks HTTP/1.1.
    await expect.poll(() => downloads.size).toBe(4);
  }
  await site.moveClock(150);
});

test("Home's first screen leads to the feed of battles, and to the tournaments that are open", async ({
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  const host = await signUp("Hana Lee", page);
  await host.post("/api/tournaments", { title: "Open cup", arena: "dance", size: 4 });
  // Other tests leave live battles on the site.
  await page.route("**/api/battles/feed*", (route) => route.fulfill({ json: [] }));
  await page.goto("/");
  await expect(page.getByRole("link", { name: /^Open cup/ })).toBeVisible();
  await expect(page.getByRole("link", { name: "Judge battles" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Judge battles" }).tap();
  await expect(page.getByRole("heading", { name: "Nothing to judge right now" })).toBeVisible();
  await expectUsable(page);
  await page.getByRole("button", { name: "Close" }).tap();
  await expect(page).toHaveURL("/");
});
