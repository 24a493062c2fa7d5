import { audibleClips, meter, playingClips, voteButton } from "./support/battles.ts";
import { expect, expectUsable, PHONE, test } from "./support/test.ts";

const stage = (page) => page.getByRole("region", { name: "Stage" });

async function goLive(page) {
  await stage(page).getByRole("button", { name: "Enter this battle" }).first().click();
  await page.getByRole("button", { name: "Enter battle" }).click();
  const dialog = page.getByRole("dialog", { name: "Go Live" });
  await dialog.getByLabel("Quality").selectOption("480p");
  await dialog.getByRole("button", { name: "Go Live" }).click();
  await expect(dialog).toBeHidden();
}

test("two cameras battle live, a third browser watches both and votes, and the recordings stay", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [anas, bens, fans] = [await openBrowser(PHONE), await openBrowser(PHONE), await openBrowser(PHONE)];
  const ana = await signUp("Ana Ruiz", anas);
  await Promise.all([signUp("Ben Ito", bens), signUp("Cleo Park", fans)]);
  const terms = { arena: "beatbot", streamed: true, votingMode: "immediate", roundSeconds: 300 };
  const { id } = await ana.post("/api/battles", { title: "Live final", ...terms });

  // Or a first picture that is slow to come would leave this viewer on HLS for good.
  await fans.route("**/hls/**", (route) => route.abort());
  await fans.goto(`/battle/${id}`);
  for (const page of [anas, bens]) {
    await page.goto(`/battle/${id}`);
    await goLive(page);
  }
  for (const page of [bens, fans]) await expect.poll(() => playingClips(page)).toBe(2);
  await expect(stage(fans).locator("video[data-transport=webrtc]")).toHaveCount(2);

  await fans.getByRole("button", { name: "Listen to Ana Ruiz" }).tap();
  await expect.poll(() => audibleClips(fans)).toEqual(["Ana Ruiz, live"]);
  await fans.getByRole("button", { name: "Hear Ben Ito" }).tap();
  await expect.poll(() => audibleClips(fans)).toEqual(["Ben Ito, live"]);
  await fans.getByRole("button", { name: "Vote", exact: true }).tap();
  await voteButton(fans, "Ben").first().click();
  await expect(meter(anas)).toContainText(/1\s*Total votes/i);
  // A recording is cut at the start of voting, and needs a few seconds after it.
  const secondsShown = () =>
    fans.locator("video").evaluateAll((all) => Math.min(...all.map((video) => video.currentTime)));
  await expect.poll(secondsShown).toBeGreaterThan(4);
  await site.moveClock(300);
  await expect(fans.getByText(/Ben Ito.? wins/).first()).toBeVisible();
  for (const name of ["Ana Ruiz", "Ben Ito"])
    await expect(fans.getByLabel(`Clip by ${name}`)).toBeVisible({ timeout: 180_000 });
  await expectUsable(fans);
});

test("on a phone, a stream stays in view while its watcher chats", async ({ signUp, openBrowser }) => {
  const page = await openBrowser(PHONE);
  const [ana] = await Promise.all([signUp("Ana Ruiz"), signUp("Cleo Park", page)]);
  const { id } = await ana.post("/api/live", { title: "Rooftop practice" });

  await page.goto(`/live/${id}`);
  await page.getByPlaceholder("Say something").fill("Great moves!");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Great moves!")).toBeVisible();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const picture = await page.locator(".stage").first().boundingBox();
  const message = await page.getByRole("log").getByText("Great moves!").boundingBox();
  expect(picture.y).toBeGreaterThan(0);
  expect(message.y).toBeGreaterThan(picture.y + picture.height);
  await expectUsable(page);
});

test("signing out on air asks first", async ({ signUp, openBrowser }) => {
  const page = await openBrowser(PHONE);
  const [host] = await Promise.all([signUp("Hal Moss"), signUp("Ana Ruiz", page)]);
  const { id } = await host.post("/api/battles", { title: "Live heat", arena: "beatbot", streamed: true });
  await page.goto(`/battle/${id}`);
  await goLive(page);

  await page.getByRole("button", { name: "Your account" }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  const question = page.getByRole("dialog", { name: "Sign out while on air?" });
  await question.getByRole("button", { name: "Go back" }).click();
  await expect(page.locator("[data-on-air]")).toBeVisible();
});
