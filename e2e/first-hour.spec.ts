import { statSync } from "node:fs";
import { PRESETS } from "../src/contract/features.ts";
import { liveBattle } from "./support/battles.ts";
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
  await press("Untick all");
  for (const name of ["Solo", "Loopstation"]) {
    await press("Add an arena");
    await page.getByLabel("Arena name").last().fill(name);
  }
  await expectUsable(page);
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
  await stranger.goto("/arena");
  const cards = stranger.getByRole("link", { name: "Enter Arena" }).getByRole("heading");
  await expect(cards).toHaveText(["Solo", "Loopstation"]);
  await page.goto("/admin/arenas");
  await press("Move Loopstation earlier");
  await expect(cards).toHaveText(["Loopstation", "Solo"]);
  await expectUsable(page);

  await stranger.goto(findLink());
  await expect(stranger.getByRole("heading", { name: "This set-up link doesn't work" })).toBeVisible();
});

test("what is switched off leaves no link and makes no call, on screens that were already open too", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser();
  const admin = await signUp("Ada Marsh", page);
  await site.run("admin", admin.username);
  await admin.send("PATCH", "/api/admin/site", { data: { signUp: "open", features: PRESETS.everything } });
  // Set-up may have archived the usual arenas.
  const [arena] = await admin.get("/api/arenas");
  const { path, ana } = await liveBattle({ site, signUp }, { arena: arena.slug });
  await ana.post("/api/posts", { content: "Windmill", mediaId: await ana.upload(await site.clip()) });
  const guest = await openBrowser(PHONE);
  await guest.goto("/");
  await expect(guest.getByRole("region", { name: "Stories" })).toBeVisible();

  await page.goto("/admin/features");
  await page.getByRole("radio", { name: /^Contest site/ }).check();
  for (const name of [/^Live streams/, /^Music/]) await page.getByRole("checkbox", { name }).uncheck();
  await expect(page.getByText("Streams on air end now")).toBeVisible();
  await expectUsable(page);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(guest.getByRole("region", { name: "Stories" })).toBeHidden();

  const refused = [];
  page.on("response", (reply) => reply.status() === 403 && refused.push(reply.url()));
  const pages = [
    "/",
    "/explore",
    "/create",
    "/create?type=photo",
    "/battles",
    "/battles/new",
    path,
    "/admin",
  ];
  for (const address of [...pages, `/profile/${ana.username}`]) {
    await page.goto(address, { waitUntil: "networkidle" });
    await page.getByRole("button", { name: "Your account" }).click();
    await expect(page.getByRole("menuitem", { name: "Sign out" })).toBeVisible();
    expect(await page.locator("body").innerText()).not.toMatch(
      /wallet|credits|\btip\b|\bads\b|go live|live videos|streams|assistant|\bAI (tools|assist)|mood|stories|browse music|message|influencer/i,
    );
    const links = await page.locator("a").evaluateAll((all) => all.map(({ pathname }) => pathname));
    expect(links.filter((to) => /^(.admin)?.(wallet|ads|live|music|messages|ai-|treasury)/.test(to))).toEqual(
      [],
    );
  }
  expect(refused).toEqual([]);
  expect((await page.goto("/wallet")).status()).toBe(404);
});
