import { liveBattle, playingClips, voteButton } from "./support/battles.ts";
import { completeSignUp } from "./support/people.ts";
import { DESKTOP, expect, PHONE, test } from "./support/test.ts";

/** Opens a page whose code doesn't arrive until the returned function is called. */
async function openWithoutCode(page, path) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/assets/**/*.js", (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: "commit" });
  return release;
}

test("before the app's code has come, the clips play and a vote counts, once", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const battle = await liveBattle({ site, signUp });
  const page = await openBrowser(PHONE);
  const fan = await signUp("Cleo Park", page);
  const sendCode = await openWithoutCode(page, battle.path);

  await expect.poll(() => playingClips(page)).toBe(2);
  await voteButton(page, "Ana").tap();
  await voteButton(page, "Ben").tap();
  await expect(voteButton(page, "Ana")).toHaveAttribute("data-early", "counted");
  const { myVote } = await fan.get(`/api/battles/${battle.id}`);
  expect(myVote.entryId).toBe(battle.ana.entry.id);

  sendCode();
  await expect(voteButton(page, "Ana")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText(myVote.receipt.slice(0, 4)).first()).toBeVisible();
  await expect(page.getByText(/Vote (Failed|Already Cast)/)).toHaveCount(0);
  expect(await fan.get(`/api/battles/${battle.id}`)).toMatchObject({ totalVotes: 1 });
});

test("where anyone may vote, a guest's early tap counts, and another on their return doesn't", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const battle = await liveBattle({ site, signUp }, { voters: "anyone" });
  const page = await openBrowser(PHONE);
  const sharedPage = await (await page.request.get(battle.path)).text();
  await openWithoutCode(page, battle.path);
  await voteButton(page, "Ana").tap();
  await expect(voteButton(page, "Ana")).toHaveAttribute("data-early", "counted");

  // A crowd's page knows nothing of this guest's vote.
  await page.route(`**${battle.path}`, (route) =>
    route.fulfill({ contentType: "text/html", body: sharedPage }),
  );
  const sendCode = await openWithoutCode(page, battle.path);
  await Promise.all([page.waitForResponse("**/api/battles/vote"), voteButton(page, "Ben").tap()]);
  sendCode();
  await expect(page.getByText("Vote Already Cast").first()).toBeVisible();
  await expect(voteButton(page, "Ana")).toHaveAttribute("aria-pressed", "true");
  expect(await battle.ana.get(`/api/battles/${battle.id}`)).toMatchObject({ totalVotes: 1 });
});

test("an early vote of a chosen type counts at once, and a menu tapped after it opens", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const battle = await liveBattle({ site, signUp }, { arena: "speedcooking" });
  const page = await openBrowser(DESKTOP);
  const fan = await signUp("Hal Moss", page);
  const sendCode = await openWithoutCode(page, battle.path);
  const crown = page.getByRole("button", { name: "Vote for Ana Ruiz with crown" });
  await crown.click();
  await page.getByRole("button", { name: "More for Ana Ruiz's entry" }).click();
  await expect(crown).toHaveAttribute("data-early", "counted");

  sendCode();
  await expect(page.getByRole("menu")).toBeVisible();
  expect(await fan.get(`/api/battles/${battle.id}`)).toMatchObject({
    totalVotes: 1,
    myVote: { entryId: battle.ana.entry.id },
  });
});

test("an early vote that gets no answer is sent again by the app", async ({ site, signUp, openBrowser }) => {
  const battle = await liveBattle({ site, signUp });
  const page = await openBrowser(PHONE);
  await signUp("Ida Vale", page);
  await page.clock.install();
  await page.route("**/api/battles/vote", () => {}, { times: 1 });
  const sendCode = await openWithoutCode(page, battle.path);
  await Promise.all([page.waitForRequest("**/api/battles/vote"), voteButton(page, "Ana").tap()]);
  sendCode();
  await expect(voteButton(page, "Ana")).toHaveAttribute("aria-pressed", "true");
  await page.clock.fastForward(10_000);
  await expect.poll(() => battle.ana.get(`/api/battles/${battle.id}`)).toMatchObject({ totalVotes: 1 });
});

test("a guest's early tap becomes their vote once they have joined", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const battle = await liveBattle({ site, signUp });
  const page = await openBrowser(PHONE);
  const sendCode = await openWithoutCode(page, battle.path);
  await voteButton(page, "Ben").tap();
  sendCode();
  await completeSignUp(page, "Dev Rao");
  await expect(voteButton(page, "Ben")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => battle.ana.get(`/api/battles/${battle.id}`)).toMatchObject({ totalVotes: 1 });
});

test("a comment typed and sent before the code has come is posted", async ({ site, signUp, openBrowser }) => {
  const battle = await liveBattle({ site, signUp });
  const page = await openBrowser();
  await signUp("Eli Stone", page);
  const sendCode = await openWithoutCode(page, battle.path);
  const box = page.getByRole("region", { name: "Comments" }).getByRole("textbox");
  await box.fill("That freeze!");
  await box.press("Enter");
  sendCode();
  await expect(page.getByRole("region", { name: "Comment list" })).toContainText("That freeze!");
});

test("Home stays where it was scrolled before its code came, and learns what ended before its socket opened", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const battle = await liveBattle({ site, signUp }, { voters: "anyone", roundSeconds: 60 });
  const page = await openBrowser(PHONE);
  await page.request.post("/api/battles/vote", {
    data: { battleId: battle.id, entryId: battle.ben.entry.id },
  });
  const socketAsked = new Promise((resolve) =>
    page.routeWebSocket("**/api/push", async (socket) => {
      await new Promise((open) => resolve(open));
      socket.connectToServer();
    }),
  );
  const sendCode = await openWithoutCode(page, "/");
  await expect(page.getByRole("region", { name: "Feed" })).toBeVisible();
  await page.evaluate(() => scrollTo(0, 120));

  await Promise.all([page.waitForResponse("**/api/me/votes"), sendCode()]);
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);

  await site.moveClock(60);
  await expect.poll(() => battle.ana.get(`/api/battles/${battle.id}`)).toMatchObject({ status: "completed" });
  const openSocket = await socketAsked;
  openSocket();
  await expect(page.getByRole("region", { name: "Since you voted" })).toContainText("Your pick won");
});

// A page that fails to hydrate raises an error, which fails the test.
for (const [width, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`served pages hydrate on a ${width} in another time zone`, async ({ site, signUp, openBrowser }) => {
    const { path, ana, vote } = await liveBattle({ site, signUp });
    const page = await openBrowser({ ...device, timezoneId: "Pacific/Auckland" });
    const fan = await signUp("Fay Long", page);
    await vote(fan, ana);
    const post = await ana.post("/api/posts", { content: "Windmill, first try" });
    const startsAt = site.timeIn(3_600);
    const cup = await ana.post("/api/tournaments", {
      title: "Winter cup",
      arena: "dance",
      size: 4,
      startsAt,
    });

    for (const address of [
      "/",
      path,
      `/post/${post.id}`,
      `/profile/${ana.username}`,
      `/tournaments/${cup.id}`,
    ]) {
      const sendCode = await openWithoutCode(page, address);
      const heading = await page.locator("h1").elementHandle();
      sendCode();
      await expect(page.getByRole("button", { name: /account/i })).toBeVisible();
      expect(await heading.evaluate((element) => element.isConnected)).toBe(true);
      await page.unrouteAll({ behavior: "wait" });
    }
    await expect(page.getByText("UTC")).toHaveCount(0);
  });
}

test("a menu whose code is fetched on demand opens at the first key or click", async ({
  openBrowser,
  signUp,
}) => {
  const page = await openBrowser(DESKTOP);
  await signUp("Gus Reed", page);
  const button = page.getByRole("button", { name: "Your account" });

  await page.goto("/terms");
  await button.press("Enter");
  await expect(page.getByRole("menuitem", { name: "Profile" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button).toBeFocused();

  await page.reload();
  await button.click();
  await page.getByRole("menuitem", { name: "Friends" }).click();
  await expect(page).toHaveURL(/\/friends$/);
});

test("a post's clip plays before the app's code has come, unless its reader has turned autoplay off", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const ana = await signUp("Jo Marsh");
  const post = await ana.post("/api/posts", {
    content: "Flare",
    mediaId: await ana.upload(await site.clip()),
  });
  const page = await openBrowser(PHONE);
  await openWithoutCode(page, `/post/${post.id}`);
  await expect.poll(() => playingClips(page)).toBe(1);

  await page.evaluate(() => localStorage.setItem("versus:feed-autoplay", "false"));
  await page.reload({ waitUntil: "commit" });
  // The script that starts clips sets this next.
  await expect(page.locator("link[data-later-rel][rel]").first()).toBeAttached();
  await expect(page.locator("video")).not.toHaveAttribute("src");
});

test("of a feed's clips, only the one that the app will play starts before it", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const ana = await signUp("Kit Lowe");
  for (const content of ["Third", "Second", "First"])
    await ana.post("/api/posts", { content, mediaId: await ana.upload(await site.clip()) });
  const page = await openBrowser({ ...PHONE, viewport: { width: 360, height: 1200 } });
  const fan = await signUp("Lou Hart", page);
  await fan.post(`/api/users/${ana.id}/follow`);
  await page.addInitScript(() =>
    document.addEventListener("readystatechange", () => scrollTo(0, document.body.scrollHeight), {
      once: true,
    }),
  );
  await openWithoutCode(page, "/?feed=following");
  await expect(page.getByRole("article").filter({ hasText: "Third" }).locator("video[src]")).toBeAttached();
  expect(await page.locator("video[src]").count()).toBe(1);
});
