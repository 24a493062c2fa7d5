import { expect, expectUsable, PHONE, test } from "./support/test.ts";

test("the site can be installed, and has a page for when it can't be reached", async ({
  site,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  await page.goto("/battles");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const manifest = await (await page.request.get("/manifest.webmanifest")).json();
  expect(manifest).toMatchObject({ display: "standalone", start_url: "/" });
  for (const { src } of manifest.icons) expect((await page.request.get(src)).ok()).toBe(true);

  await site.halt();
  await page.goto("/arena");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("We can't reach the site");
  await expectUsable(page);
  await site.boot();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Arena");
});

test("a tab from before an upgrade keeps what was typed, and reloads on its next page", async ({
  openBrowser,
  signUp,
}) => {
  const page = await openBrowser();
  await signUp("Ana", page);
  await page.goto("/battles/new");
  await page.getByLabel("Title").fill("Half-written");

  // To this tab, an upgrade is that every script of its own build has gone.
  await page.route("**/assets/**/*.js", (route) => route.fulfill({ status: 404 }));
  page.on("request", (request) => request.isNavigationRequest() && page.unrouteAll());

  await page.getByRole("button", { name: "Feedback" }).click();
  await expect(page.getByRole("alert")).toContainText("The site has been updated");
  await expect(page.getByLabel("Title")).toHaveValue("Half-written");

  await page.getByRole("link", { name: "Explore" }).click();
  await expect(page).toHaveTitle(/Explore/);
});
