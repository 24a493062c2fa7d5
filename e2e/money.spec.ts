import { FakeStripe } from "../src/server/modules/payments/testing/fake-stripe.ts";
import { closeCelebration } from "./support/battles.ts";
import { Site } from "./support/site.ts";
import { test as base, expect, expectUsable, PHONE } from "./support/test.ts";

const test = base.extend({
  stripe: [
    async ({ playwright: _ }, use) => {
      const stripe = await FakeStripe.start();
      await use(stripe);
      await stripe.stop();
    },
    { scope: "worker" },
  ],
  site: [
    async ({ stripe }, use) => {
      const site = await Site.start({ env: { ...stripe.env, PAID_CONTESTS: "on" } });
      stripe.siteUrl = site.url;
      await use(site);
      await site.run("verify").finally(() => site.remove());
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

test("a creator buys credits, wins a paid battle and is paid out", async ({
  site,
  stripe,
  openBrowser,
  signUp,
}) => {
  const page = await openBrowser(PHONE);
  const [ana, ben, host, fan] = await Promise.all([
    signUp("Ana", page),
    signUp("Ben"),
    signUp("Hal"),
    signUp("Fay"),
  ]);
  await Promise.all([stripe.buy(ben, 500), stripe.buy(host, 2000)]);

  await page.goto("/wallet");
  await page.getByRole("button", { name: "Buy credits" }).first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Continue to payment" }).click();
  await page.getByRole("button", { name: "Pay" }).click();
  await expect(page.getByText("Credits bought")).toBeVisible();

  const terms = { title: "Cash final", arena: "dance", votingMode: "timed", entryFee: 500, prize: 2000 };
  const { id } = await host.post("/api/battles", terms);
  const clip = await site.clip();
  await ben.post(`/api/battles/${id}/entries`, { mediaId: await ben.upload(clip) });
  await page.goto(`/battle/${id}`);
  await page.getByRole("button", { name: "Upload Entry" }).click();
  const entry = page.getByRole("dialog", { name: "Upload Entry" });
  await expect(entry).toContainText("The winner gets2,700 credits");
  await entry.locator("input[type=file]").first().setInputFiles(clip);
  await entry.getByRole("button", { name: "Pay 500 credits and enter" }).click();

  await expect.poll(() => fan.get(`/api/battles/${id}`)).toMatchObject({ status: "live" });
  const entries = await fan.get(`/api/battles/${id}/entries`);
  await fan.post("/api/battles/vote", { battleId: id, entryId: entries.find((e) => e.userId === ana.id).id });
  await site.moveClock(900);
  await page.getByRole("button", { name: "Accept result" }).click();
  await ben.post(`/api/battles/${id}/accept`);
  await closeCelebration(page);
  await expect(page.getByRole("region", { name: "Settlement" })).toContainText("2,700 credits");

  await page.goto("/influencers?tab=settings");
  await page.getByLabel("Full legal name").fill("Ana Ruiz");
  for (const consent of await page.getByRole("checkbox").all()) await consent.check();
  await page.getByRole("button", { name: "Accept Agreement" }).click();
  await page.getByRole("button", { name: "Connect" }).click();
  await page.getByRole("button", { name: "Finish" }).click();
  await expect(page.getByText("You can cash out once")).toBeVisible();

  await site.moveClock(14 * 24 * 60 * 60);
  await page.reload();
  await page.getByRole("button", { name: "Cash out" }).click();
  await page.getByRole("button", { name: "Cash out $21.60" }).click();
  await expect(page.getByRole("region", { name: "Payouts" })).toContainText("Paid");
  expect(stripe.all("transfer")).toMatchObject([{ amount: 2160 }]);
  await expectUsable(page);
});
