import { statSync } from "node:fs";
import { PASSWORD } from "./support/people.ts";
import { expect, expectUsable, PHONE, test } from "./support/test.ts";

test("someone downloads their data, and then deletes their account", async ({ openBrowser, signUp }) => {
  const phone = await openBrowser(PHONE);
  const ana = await signUp("Ana Lima", phone);
  await ana.post("/api/posts", { content: "Soon gone" });
  await phone.goto("/profile");
  await phone.getByRole("link", { name: "Download your data or delete your account" }).click();
  await expect(phone.getByText("We delete your post,")).toBeVisible();
  await expectUsable(phone);

  const downloading = phone.waitForEvent("download");
  await phone.getByRole("button", { name: "Download my data" }).click();
  const archive = await downloading;
  expect(archive.suggestedFilename()).toBe(`versus-${ana.username}.zip`);
  expect(statSync(await archive.path()).size).toBeGreaterThan(1_000);

  await phone.getByRole("button", { name: "Delete my account" }).click();
  await phone.getByLabel("Your password").fill("a guess");
  await phone.keyboard.press("Enter");
  await expect(phone.getByText("That isn't your current password.")).toBeVisible();
  await phone.getByLabel("Your password").fill(PASSWORD);
  await phone.keyboard.press("Enter");
  await expect(phone.getByRole("heading", { name: "Your account is deleted" })).toBeVisible();

  await phone.goto(`/profile/${ana.username}`);
  await expect(phone.getByRole("heading", { name: "User Not Found" })).toBeVisible();
});
