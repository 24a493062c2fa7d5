import { liveBattle, voteButton } from "./support/battles.ts";
import { completeSignUp } from "./support/people.ts";
import { expect, expectUsable, PHONE, test } from "./support/test.ts";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

test("a guest comes back to their pick's result, and finds its receipt", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [phone, battle] = await Promise.all([
    openBrowser(PHONE),
    liveBattle({ site, signUp }, { voters: "anyone", roundSeconds: 60 }),
  ]);
  await phone.goto(battle.path);
  const voted = phone.waitForResponse("**/api/battles/vote");
  await voteButton(phone, "Ben Ito").click();
  const { receipt } = await (await voted).json();
  await site.moveClock(60);

  await phone.goto("/");
  const card = phone.getByRole("region", { name: "Since you voted" });
  await expect(card.getByRole("listitem")).toHaveText(/Ben Ito.*Floor final.*Your pick won/);
  await expect(card.getByRole("button", { name: "Tell me next time" })).toBeVisible();
  await card.getByRole("link", { name: "My votes" }).click();
  await expect(phone.getByRole("main").getByRole("listitem")).toContainText(receipt);
  await expectUsable(phone);

  await press(phone, "Forget these votes");
  await press(phone.getByRole("dialog"), "Forget these votes");
  await expect(phone.getByText("No votes yet")).toBeVisible();
});

test("Home drops a battle that ends, and its guest joins to be told next time", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [phone, battle] = await Promise.all([
    openBrowser(PHONE),
    liveBattle({ site, signUp }, { title: "Porch final", voters: "anyone", roundSeconds: 300 }),
  ]);
  await phone.request.post("/api/battles/vote", {
    data: { battleId: battle.id, entryId: battle.ben.entry.id },
  });
  await phone.goto("/");
  const promo = phone.getByRole("region", { name: "On now" }).locator("a", { hasText: "Porch final" });
  await expect(promo).toContainText(/1 vote(?!s)/);
  await site.moveClock(300);
  await expect(promo).toHaveCount(0);

  await press(phone, "Tell me next time");
  await completeSignUp(phone, "Gus Guest");
  await phone.goto("/votes");
  await expect(phone.getByRole("main").getByRole("listitem")).toContainText("Your pick won");
});

test("a fan follows a tournament, predicts it, and is on the table once it starts", async ({
  signUp,
  openBrowser,
}) => {
  const phone = await openBrowser(PHONE);
  const [host, , ...entrants] = await Promise.all([
    signUp("Hana Host"),
    signUp("Fay Fan", phone),
    ...["Ana Ruiz", "Ben Ito", "Cleo Park"].map((name) => signUp(name)),
  ]);
  const { id } = await host.post("/api/tournaments", { title: "Spring cup", arena: "dance", size: 4 });
  for (const entrant of entrants) await entrant.post(`/api/tournaments/${id}/entries`, {});

  await phone.goto(`/tournaments/${id}`);
  await press(phone, "Follow tournament");
  await expect(phone.getByRole("button", { name: "Following" })).toBeVisible();
  await phone.getByRole("link", { name: "Predict the bracket" }).click();
  await phone.getByRole("button", { name: /Cleo Park/ }).click();
  await press(phone, "Fill the rest by seed");
  await expectUsable(phone);
  await press(phone, "Save prediction");
  await expect(phone.getByText("Saved", { exact: true })).toBeVisible();

  await host.post(`/api/tournaments/${id}/start`);
  await expect(phone.getByRole("region", { name: "Table" })).toContainText(
    /Fay Fan.*Backs Ana Ruiz.*32 points/,
  );
  await expectUsable(phone);
  await phone.goto("/notifications");
  await expect(phone.getByRole("link", { name: /Spring cup.*It has started/ })).toBeVisible();
});
