import { Site } from "./support/site.ts";
import { test as base, DESKTOP, expect, expectUsable, PHONE } from "./support/test.ts";

const test = base.extend({
  site: [
    async ({ playwright: _ }, use) => {
      const site = await Site.start({ env: { SUSPECT_RESULTS: "hold" } });
      await use(site);
      await site.run("verify").finally(() => site.remove());
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

async function rule(report, label, submitLabel, reason) {
  await press(report, label);
  await report.getByLabel("Public reason").fill(reason);
  await press(report, submitLabel);
}

test("a stuffed match holds the bracket until a moderator voids the ring, and the true winner goes on", async ({
  site,
  signUp,
  openBrowser,
  playwright,
}) => {
  const [bracket, desk] = await Promise.all([openBrowser(DESKTOP), openBrowser(PHONE)]);
  const [host, moderator, ...entrants] = await Promise.all([
    signUp("Hana Host"),
    signUp("Mo Derator", desk),
    signUp("Ana"),
    signUp("Ben", bracket),
    signUp("Cleo"),
  ]);
  await site.query("update users set role = 'moderator' where id = $1", [moderator.id]);
  const terms = { title: "Yard cup", arena: "dance", size: 4, onStage: true, stageVoters: "anyone" };
  const { id } = await host.post("/api/tournaments", terms);
  const path = `/tournaments/${id}`;
  const [ana, ben, cleo] = entrants;
  for (const entrant of entrants) await entrant.post(`/api${path}/entries`, {});
  await host.send("PUT", `/api${path}/seeds`, { data: { userIds: [cleo.id, ana.id, ben.id] } });
  await host.post(`/api${path}/start`);
  const { battleId } = (await host.get(`/api${path}`)).matches.find((match) => match.battleId);
  await host.post(`/api/battles/${battleId}/open`, {});
  const { entries } = await host.get(`/api/battles/${battleId}`);

  async function vote(entrant, userAgent) {
    const guest = await playwright.request.newContext({ baseURL: site.url, userAgent });
    const data = { battleId, entryId: entries.find(({ userId }) => userId === entrant.id).id };
    await guest.post("/api/battles/vote", { data, failOnStatusCode: true });
  }
  for (const [version, entrant] of [ana, ben, ana, ana].entries())
    await vote(entrant, `Mozilla/5.0 (Linux; Android 10; K) Chrome/14${version}.0.0.0 Mobile Safari/537.36`);
  await site.moveClock(30);
  for (let turn = 0; turn < 8; turn++) await vote(ben, "python-requests/2.32");

  await bracket.goto(path);
  await host.post(`/api/battles/${battleId}/close`);
  const notice = bracket.getByRole("region", { name: "A result is on hold" });
  await expect(notice).toContainText("no mark against any entrant");
  await expect(bracket.getByRole("link", { name: /On hold: vote check/ })).toBeVisible();
  await expect(bracket.getByText("there is nothing you need to do")).toBeVisible();

  await desk.goto("/admin/disputes");
  await desk.getByRole("region", { name: "Held results" }).getByRole("link").click();
  await expect(desk.getByRole("status").filter({ hasText: "Result on hold" })).toBeVisible();
  await expect(desk.getByRole("main")).not.toContainText("wins");
  await press(desk, "Check the votes");
  const report = desk.getByRole("dialog", { name: "Integrity report" });
  await expect(report).toContainText("8 of them voted from a program that is not a browser.");
  await expect(report).toContainText(/As counted.Ben. wins.*Without this group.Ana. wins/);
  await expect(report.getByRole("button", { name: "Let the result stand" })).toBeVisible();
  await expectUsable(desk);

  await rule(report, "Void these votes", "Void 8 votes", "One script");
  await expect(notice).toBeHidden();
  await rule(report, "Undo", "Count 8 votes again", "A second look");
  await expect(notice).toBeVisible();
  await rule(report, "Void these votes", "Void 8 votes", "One script, after all");
  await rule(report, "Confirm the result", "Confirm the result", "The rest are real");
  await expect(report).toBeHidden();
  await expect(desk.getByRole("main")).toContainText(/Ana. wins3 votes to 1/);
  await expect(bracket.getByRole("link", { name: /Cleo.*Ana/ })).toBeVisible();
});
