import { audibleClips, liveBattle, meter, playingClips, voteButton } from "./support/battles.ts";
import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";
import { smallTargets } from "./support/touch.ts";

test("three rounds each hide their split, take a fresh vote, and go to who won more of them", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const battle = await liveBattle({ site, signUp }, { votingMode: "rounds", roundSeconds: 300 });
  const page = await openBrowser(DESKTOP);
  await signUp("Cleo Park", page);
  for (const name of ["Dee", "Eli"]) await battle.vote(await signUp(name), battle.ben);
  await page.goto(battle.path);
  const rounds = page.getByRole("list", { name: "Rounds" }).getByRole("listitem");

  for (const [index, pick] of ["Ben Ito", "Ana Ruiz", "Ana Ruiz"].entries()) {
    await voteButton(page, pick).click();
    await expect(page.getByText(`Round ${index + 1} vote submitted.`)).toBeVisible();
    await expect(meter(page)).toContainText(`${index + 3} Total votes`);
    await expect(rounds.nth(index)).toHaveText(`Round ${index + 1}Voting`);
    await site.moveClock(300);
    await expect(rounds.nth(index).getByRole("img", { name: `Won by ${pick}` })).toBeVisible();
  }
  await expect(page.getByRole("region", { name: "Result" })).toContainText(
    /Ana Ruiz.? wins2 rounds to 1, with 2 votes to 3/,
  );
});

test("on a phone both clips and both buttons fit, and start silent", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const battle = await liveBattle({ site, signUp });
  const page = await openBrowser(PHONE);
  await page.goto(battle.path);
  await expect.poll(() => playingClips(page)).toBe(2);

  const parts = [...(await page.locator("video").all()), voteButton(page, "Ana"), voteButton(page, "Ben")];
  const sideways = { width: PHONE.viewport.height, height: PHONE.viewport.width };
  for (const viewport of [sideways, PHONE.viewport]) {
    await page.setViewportSize(viewport);
    // Sideways, the tab bar gives its room to the stage.
    const tabBar = page.getByRole("navigation", { name: "Main" });
    await expect(tabBar).toBeVisible({ visible: viewport !== sideways });
    const floor = viewport === sideways ? viewport.height : (await tabBar.boundingBox()).y;
    const footOf = (part) => part.boundingBox().then(({ y, height }) => y + height);
    for (const part of parts) await expect.poll(() => footOf(part)).toBeLessThanOrEqual(floor);
  }

  expect(await audibleClips(page)).toEqual([]);
  await expectUsable(page);
  expect(await smallTargets(page)).toEqual([]);
});

test("comments, likes and reactions reach other screens", async ({ site, signUp, openBrowser }) => {
  const battle = await liveBattle({ site, signUp });
  const [writer, reader] = [await openBrowser(DESKTOP), await openBrowser(DESKTOP)];
  await signUp("Cleo Park", writer);
  await signUp("Dee Cole", reader);
  for (const page of [writer, reader]) await page.goto(battle.path);
  await expect(meter(writer)).toContainText("2 watching");

  // It floats for two seconds, which a busy machine could spend between two looks.
  await reader.evaluate(() => {
    window.fires = new Set();
    new MutationObserver(() => {
      for (const fire of document.querySelectorAll("[data-reaction=fire]")) window.fires.add(fire);
    }).observe(document.body, { childList: true, subtree: true });
  });
  await writer.getByRole("button", { name: "React with fire" }).click();
  await expect.poll(() => reader.evaluate(() => window.fires.size)).toBe(1);

  await writer.getByRole("textbox", { name: "Add a comment" }).fill("<b>That spin</b>");
  await writer.getByRole("button", { name: "Send comment" }).click();
  await reader
    .getByRole("article")
    .filter({ hasText: "<b>That spin</b>" })
    .getByRole("button", { name: "Like" })
    .click();
  await expect(writer.getByRole("button", { name: "Like 1" })).toBeVisible();
  await expect(meter(writer)).toContainText("0 Total votes");
});

test("a vote whose reply is lost still shows as cast, and the page catches up after a restart", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const battle = await liveBattle({ site, signUp });
  const page = await openBrowser(DESKTOP);
  await signUp("Cleo Park", page);
  await page.route("**/api/battles/vote", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await page.goto(battle.path);
  await voteButton(page, "Ana Ruiz").click();
  await expect(page.getByText(/Vote receipt \w{4}-/)).toBeVisible();
  await expect(page.getByText("Vote Failed")).toBeHidden();

  await site.halt();
  await expect(page.getByText("Reconnecting...")).toBeVisible();
  await site.boot();
  await battle.ana.post(`/api/battles/${battle.id}/comments`, { content: "We are back" });
  await expect(page.getByText("Reconnecting...")).toBeHidden();
  await expect(page.getByText("We are back")).toBeVisible();
});

test("a judge's phone leads from the locked vote buttons to their pick", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  const judges = [await signUp("Cleo Park", page), await signUp("Dev Rao"), await signUp("Eli Moss")];
  const { path } = await liveBattle({ site, signUp }, { judges: judges.map(({ username }) => username) });
  await page.goto(path);
  await page.getByRole("link", { name: "Make your pick" }).tap();
  await expect(page.getByRole("button", { name: "Pick Ana Ruiz" })).toBeInViewport();
});
