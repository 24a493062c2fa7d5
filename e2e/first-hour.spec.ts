import { statSync } from "node:fs";
import { completeSignUp, PASSWORD } from "./support/people.ts";
import { Site } from "./support/site.ts";
import { test as base, expect, expectUsable, PHONE } from "./support/test.ts";

/** Set-up needs a site that has never had an admin. */
const test = base.extend({
  site: [
    async ({ playwright: _ }, use) => {
      const site = await Site.start({ env: { BACKUP_NIGHTLY: "on" } });
      await use(site);
      await site.remove();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

test("an operator sets a site up from its link, on a phone, and takes its first backup", async ({
  site,
  openBrowser,
}) => {
  const findLink = () => site.output.match(/http\S+\/setup#\S+/)?.[0];
  await expect.poll(findLink).toBeDefined();
  const page = await openBrowser(PHONE);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.goto(findLink());
  await Promise.all([page.waitForEvent("load"), press("English")]);
  await press("Continue");
  await press("Create your account");
  await completeSignUp(page, "Ana Ruiz");
  await page.getByLabel("Site name").fill("Beatbox League");
  await press("Continue");
  await page.getByRole("radio", { name: /^Contest site/ }).check();
  await press("Continue");
  await page.getByRole("radio", { name: "By approval" }).check();

  await page.route("**/api/setup", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press("Finish set-up");
  await expect(page.getByRole("alert")).toBeVisible();
  await press("Finish set-up");
  await expect(page).toHaveTitle(/Readiness.*Beatbox League/);
  await expect(page.getByRole("region", { name: "HTTPS" })).toContainText("To do");

  await page.getByRole("link", { name: "Go to backups" }).click();
  await expect(page.getByText("No backups yet")).toBeVisible();
  await press("Back up now");
  await press("Download");
  await page.getByLabel("Your password").fill(PASSWORD);
  const downloading = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name: "Download" }).click();
  expect(statSync(await (await downloading).path()).size).toBeGreaterThan(10_000);
  await expectUsable(page);

  const stranger = await openBrowser();
  await stranger.goto(findLink());
  await expect(stranger.getByRole("heading", { name: "This set-up link doesn't work" })).toBeVisible();
});
