import { expect, expectUsable, PHONE, test } from "./support/test.ts";

test("without Stripe, Earnings pages through every tip and says that it can only be spent here", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  const [ana, fan, admin] = await Promise.all([signUp("Ana", page), signUp("Fay"), signUp("Ada")]);
  await site.run("admin", admin.username);
  const send = (person, path, data) =>
    person.send("POST", path, { data, headers: { "idempotency-key": crypto.randomUUID() } });
  await send(admin, "/api/admin/credits", { userId: fan.id, amount: 5000, reason: "To spend" });
  for (let n = 0; n < 11; n++) await send(fan, "/api/tips", { toUserId: ana.id, amount: 100 });
  const terms = { kind: "sponsorship", title: "Shoes", brief: "Wear them", amount: 500 };
  await send(fan, "/api/partnerships", { username: ana.username, ...terms });

  await page.goto("/wallet");
  await expect(page.getByRole("heading", { name: "Tips" })).toBeVisible();
  await page.goto("/influencers?tab=partnerships");
  await expect(page.getByText("This can only be spent here")).toBeVisible();

  const signature = {
    agreementDate: new Date().toISOString(),
    revenueSplit: { influencer: 80, platform: 20 },
  };
  await ana.post("/api/influencers/agreement", { influencerName: "Ana", ...signature });
  await page.goto("/influencers");
  await expect(page.getByText("$11.00 of your earnings can only be spent here.")).toBeVisible();
  await expect(page.getByText("To spend here")).toHaveCount(10);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(page.getByText("To spend here")).toHaveCount(11);
  await expect(page.getByRole("button", { name: "Show more" })).toBeHidden();
  await expectUsable(page);
});
