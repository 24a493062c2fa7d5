import { liveBattle, voteButton } from "./support/battles.ts";
import { completeSignUp } from "./support/people.ts";
import { expect, expectUsable, PHONE, test } from "./support/test.ts";

const card = (page, title) => page.getByRole("article").filter({ hasText: title });

test("on a phone a guest filters battles, votes in the dialog in each mode, and answers invitations", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [{ ana }] = await Promise.all([
    liveBattle({ site, signUp }, { title: "Quick scene", arena: "actor" }),
    liveBattle({ site, signUp }, { title: "Timed scene", arena: "actor", votingMode: "timed" }),
    liveBattle({ site, signUp }, { title: "Long scene", arena: "actor", votingMode: "rounds" }),
  ]);
  const page = await openBrowser(PHONE);
  const toast = (text) => page.getByText(text, { exact: true });
  async function watch(title) {
    await card(page, title).getByRole("button", { name: "Watch Live" }).tap();
    return page.getByRole("dialog", { name: title });
  }

  await test.step("filters live in the address", async () => {
    await page.goto("/battles?arena=fashion");
    await expect(page.getByText("No Battles Match")).toBeVisible();
    await page.getByRole("radio", { name: "Actor" }).tap();
    await expect(card(page, "Quick scene")).toBeVisible();
    await page.getByRole("radio", { name: "Starting Soon" }).tap();
    await expect(page).toHaveURL("/battles?arena=actor&status=upcoming");
    await expect(page.getByText("No Battles Match")).toBeVisible();
    await page.getByRole("radio", { name: "Live" }).tap();
  });

  const { username } = await test.step("an immediate vote is cast after sign-up, and only once", async () => {
    const dialog = await watch("Quick scene");
    for (const part of [dialog.locator("video").last(), voteButton(dialog, "Ben")])
      await expect(part).toBeInViewport({ ratio: 0.9 });
    await expectUsable(page);
    await voteButton(dialog, "Ana").tap();
    const account = await completeSignUp(page, "Cleo Park");
    await expect(toast("Vote cast! Results will be shown immediately.")).toBeVisible();
    await expect(dialog).toContainText("Vote receipt");
    await voteButton(dialog, "Ben").tap({ force: true });
    await expect(toast("Vote Already Cast")).toBeVisible();
    await dialog.getByRole("button", { name: "Close" }).press("Enter");
    await expect(card(page, "Quick scene")).toContainText("100%");
    return account;
  });

  await test.step("timed and rounds votes leave the split hidden", async () => {
    for (const [title, text] of [
      ["Timed scene", /^Vote cast! Results in \d+:\d\d\.$/],
      ["Long scene", "Vote cast for Round 1! Next round starts soon."],
    ]) {
      const dialog = await watch(title);
      await dialog.getByRole("button", { name: "Vote for Ben Ito with crown" }).tap();
      await expect(toast(text)).toBeVisible();
      await expect(dialog).toContainText("1 vote");
      await expect(dialog).not.toContainText("%");
      await dialog.getByRole("button", { name: "Close" }).press("Enter");
    }
  });

  await test.step("invitations and new battles arrive by themselves", async () => {
    await page.getByRole("radio", { name: "Starting Soon" }).tap();
    await expect(page.getByText("No Battles Match")).toBeVisible();
    for (const title of ["Wanted duel", "Unwanted duel"])
      await ana.post("/api/battles", { title, arena: "actor", invite: [username] });
    const invitations = page.getByRole("region", { name: "Your invitations" }).getByRole("listitem");
    await expect(invitations).toHaveCount(2);
    await expect(card(page, "Unwanted duel")).toBeVisible({ timeout: 10_000 });

    await invitations.filter({ hasText: "Unwanted" }).getByRole("button", { name: "Decline" }).tap();
    await expect(invitations).toHaveCount(1);
    await invitations.getByRole("button", { name: "Accept" }).tap();
    await page.locator("input[type=file]").setInputFiles(await site.clip());
    await page.getByRole("button", { name: "Enter battle" }).tap();
    await expect(invitations).toHaveCount(0);

    await page.getByRole("button", { name: "Mine" }).tap();
    await expect(card(page, "duel").getByRole("heading")).toHaveText(["Wanted duel"]);
  });
});
