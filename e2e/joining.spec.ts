import { IdentityProvider } from "../src/server/modules/accounts/testing/identity-provider.ts";
import { liveBattle, voteButton } from "./support/battles.ts";
import { mailTest } from "./support/mailbox.ts";
import { addAuthenticator, PASSWORD } from "./support/people.ts";
import { Site } from "./support/site.ts";
import { DESKTOP, expect, expectUsable, PHONE } from "./support/test.ts";

const test = mailTest.extend({
  campus: [
    async ({ playwright: _ }, use) => {
      const campus = await IdentityProvider.start();
      await use(campus);
      await campus.stop();
    },
    { scope: "worker" },
  ],
  site: [
    async ({ mailbox, campus }, use) => {
      const site = await Site.start({ env: { SMTP_URL: mailbox.url, ...campus.env } });
      campus.register(site.url);
      await use(site);
      await site.run("verify").finally(() => site.remove());
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const read = async (page, path) => (await page.request.get(path)).json();

test("a guest's vote survives joining by passkey, by code and by a provider", async ({
  site,
  signUp,
  openBrowser,
  mailbox,
  campus,
}) => {
  const battle = await liveBattle({ site, signUp }, { roundSeconds: 3_600 });

  async function tapVote(device, url) {
    const page = await openBrowser(device, url);
    await page.goto(battle.path);
    await voteButton(page, "Ana").first().click();
    return page;
  }

  async function expectVoted(page, username) {
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page).toHaveURL(battle.path);
    const myVote = async () => (await read(page, `/api/battles/${battle.id}`)).myVote?.entryId;
    await expect.poll(myVote).toBe(battle.ana.entry.id);
    expect(await read(page, "/api/me")).toMatchObject({ username });
  }

  await test.step("a passkey, which later stands in for a password", async () => {
    const page = await tapVote(PHONE, site.url.replace("127.0.0.1", "localhost"));
    await addAuthenticator(page);
    await page.getByLabel("Email").fill("bia.costa@example.com");
    await page.getByLabel("Date of birth").fill(`${new Date().getFullYear() - 10}-01-01`);
    await expect(page.getByLabel("Username")).toHaveValue("bia.costa");
    await press(page, "Join with a passkey");
    await expect(page.getByText("You must be 13 or older to join.")).toBeVisible();
    await expectUsable(page);
    await page.getByLabel("Date of birth").fill("1995-04-02");
    await press(page, "Join with a passkey");
    await expectVoted(page, "bia.costa");

    await site.moveClock(11 * 60);
    await page.goto("/profile");
    await press(page, "Add a password");
    await page.getByLabel("New password").fill(PASSWORD);
    await press(page, "Save password");
    await press(page, "Use a passkey");
    await expect(page.getByRole("dialog", { name: "Is it you?" })).toBeHidden();
    await press(page, "Save password");
    await expect(page.getByRole("button", { name: "Change Password" })).toBeVisible();
  });

  await test.step("an emailed code", async () => {
    const page = await tapVote(DESKTOP);
    await page.getByLabel("Email").fill("caio@example.com");
    await page.getByLabel("Date of birth").fill("1995-04-02");
    await press(page, "Email me a code");
    await expect.poll(() => mailbox.to("caio@example.com")).toHaveLength(1);
    await page.getByLabel("Code from the email").fill(mailbox.to("caio@example.com")[0].text.split("\n")[0]);
    await press(page, "Continue");
    await expectVoted(page, "caio");
  });

  await test.step("a provider, after cancelling there once, and across a reload", async () => {
    const page = await tapVote(PHONE);
    await press(page, "Continue with Campus");
    await expect(page.getByRole("heading", { name: "That didn't work" })).toBeVisible();
    campus.person = { sub: "7", name: "Dora Maia", email: "dm@example.com", email_verified: true };
    await press(page, "Sign in or join");
    await press(page, "Continue with Campus");
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Dora Maia");
    await page.reload();
    await page.getByLabel("Date of birth").fill("1995-04-02");
    await expectUsable(page);
    await press(page, "Create account");
    await expectVoted(page, "dora.maia");

    await page.goto("/profile");
    await press(page, "Connected logins");
    await press(page, "Disconnect Campus");
    await press(page, "Connect Campus");
    await press(page, "Continue with Campus");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.getByRole("button", { name: "Connected logins" })).toContainText("Campus");
  });
});
