import { closeCelebration, meter, playingClips, voteButton } from "./support/battles.ts";
import { completeSignUp } from "./support/people.ts";
import { copyWith, DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

async function uploadEntry(page, file) {
  const dialog = page.getByRole("dialog", { name: "Upload Entry" });
  await dialog.locator("input[type=file]").first().setInputFiles(file);
  await dialog.getByRole("button", { name: "Enter battle" }).click();
  await expect(dialog).toBeHidden();
}

test("two people upload from their phones, a third votes, every screen follows, and the clock names the winner", async ({
  site,
  openBrowser,
}) => {
  const [ana, ben, fan] = [await openBrowser(PHONE), await openBrowser(PHONE), await openBrowser(DESKTOP)];

  await test.step("Ana starts a battle, signing up on the way", async () => {
    await ana.goto("/battles/new");
    await ana.getByLabel("Title").fill("Kitchen dance-off");
    await ana.getByRole("radio", { name: "Live score" }).check();
    await ana.getByLabel("Voting lasts").selectOption({ label: "15 minutes" });
    await expectUsable(ana);
    await ana.getByRole("button", { name: "Create Battle" }).click();
    await completeSignUp(ana, "Ana Ruiz");
    await uploadEntry(ana, await site.clip("IMG_0042.MOV"));
    await expect(ana.getByRole("heading", { level: 1 })).toHaveText("Kitchen dance-off");
  });
  const link = await copyWith(ana, "Invite a rival");

  await test.step("a guest opens the link and sees a sealed entry", async () => {
    await fan.goto(link);
    await expect(fan.getByText("Sealed until the start")).toBeVisible();
    await expect(fan.locator("video")).toHaveCount(0);
    await expectUsable(fan);
  });

  await test.step("Ben enters, and the battle starts on every screen", async () => {
    await ben.goto(link);
    await ben.getByRole("button", { name: "Enter this battle" }).click();
    await completeSignUp(ben, "Ben Ito");
    await uploadEntry(ben, await site.clip("recording.mkv"));
    await ben.getByRole("link", { name: "Get your “Vote for me” card" }).click();
    await expect(ben.getByRole("img", { name: "The picture to post" })).toBeVisible();
    await ben.keyboard.press("Escape");
    await expect.poll(() => playingClips(fan)).toBe(2);
    await expect(meter(fan)).toContainText("3 watching");
  });

  await test.step("the guest's vote survives sign-up, and Ana sees it without reloading", async () => {
    await voteButton(fan, "Ben Ito").click();
    await completeSignUp(fan, "Cleo Park");
    await expect(fan.getByText("Your vote has been counted! Thanks for judging.")).toBeVisible();
    await expect(fan.getByText(/Vote receipt \w{4}-/)).toBeVisible();
    await expect(voteButton(fan, "Ana Ruiz")).toBeDisabled();
    await expect(meter(ana)).toContainText("1 Total votes");
    await expect(voteButton(ana, "Ana Ruiz")).toBeDisabled();
    await expectUsable(fan);
  });

  await test.step("time runs out", async () => {
    await site.moveClock(15 * 60);
    await closeCelebration(ben);
    for (const page of [ana, ben, fan])
      await expect(page.getByRole("status").filter({ hasText: /Ben Ito.? wins/ })).toBeVisible();
    await expectUsable(ben);
  });

  await test.step("Ana asks for a rematch, and Ben is led to it", async () => {
    await ana.getByRole("button", { name: "Rematch" }).click();
    await expect(ana.getByRole("region", { name: "Line-up" })).toContainText("Invited");
    await ben.getByRole("link", { name: "Go to the rematch" }).click();
    await expect(ben.getByRole("button", { name: "Enter this battle" })).toHaveCount(2);
  });
});
