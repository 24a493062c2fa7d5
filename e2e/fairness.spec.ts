import { liveBattle } from "./support/battles.ts";
import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

test("judges overrule the crowd on the big screen, and a voter's phone finds their receipt", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const judges = await Promise.all(["Gus", "Hana", "Ivo"].map((name) => signUp(name)));
  const terms = { judges: judges.map(({ username }) => username), review: true };
  const battle = await liveBattle({ site, signUp }, terms);
  const [screen, phone] = [await openBrowser(DESKTOP), await openBrowser(PHONE)];
  const { receipt } = await battle.vote(await signUp("Cleo Park", phone), battle.ana);
  await screen.goto(`${battle.path}/screen`);
  await phone.goto(`${battle.path}/check`);
  await expect(phone.getByText("Ballots are still sealed")).toBeVisible();

  for (const judge of judges.slice(1)) {
    await judge.post(`/api/battles/${battle.id}/pick`, { entryId: battle.ben.entry.id });
  }
  await expect(screen.getByText("Judges decide: 2 of 3 picks are in")).toBeVisible();
  await site.moveClock(600);
  await expect(screen.getByText("2 judges", { exact: true })).toBeVisible();
  await expect(
    screen.getByText(/Ben Ito.? wins.*isn't final yet.*People's choice: .?Ana Ruiz/),
  ).toBeVisible();

  await expect(phone.getByText(`@${battle.ben.username} wins.`)).toBeVisible();
  await expect(phone.getByText("The result isn't final yet.")).toBeVisible();
  await expect(phone.getByText(`${receipt} · It counts for @${battle.ana.username}`)).toBeVisible();
  await expectUsable(phone);

  await phone.goto(`${battle.path}/check?revision=9`);
  await phone.getByRole("link", { name: "Check the latest" }).click();
  await expect(phone.getByText("Revision 1, the latest")).toBeVisible();
});
