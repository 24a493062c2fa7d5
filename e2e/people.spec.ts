import { completeSignUp } from "./support/people.ts";
import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

test("a friend request arrives live, friends see each other online, and a block ends it all", async ({
  signUp,
  openBrowser,
}) => {
  const [phone, desktop] = [await openBrowser(PHONE), await openBrowser(DESKTOP)];
  const [ana, ben] = [await signUp("Ana Ruiz", phone), await signUp("Ben Ito", desktop)];

  await desktop.goto("/friends?tab=requests");
  await expect(desktop.getByText("No friend requests")).toBeVisible();
  await phone.goto(`/profile/${ben.username.toUpperCase()}`);
  await phone.getByRole("button", { name: "Follow Ben Ito" }).click();
  await phone.getByRole("button", { name: "Add friend" }).click();
  await expect(phone.getByRole("button", { name: "1 follower" })).toBeVisible();
  await expectUsable(phone);

  await desktop.getByRole("button", { name: "Accept" }).click();
  await expect(phone.getByText("Friend", { exact: true })).toBeVisible();
  await desktop.getByRole("radio", { name: "Online 1" }).check();
  await expect(desktop.getByRole("link", { name: /Ana Ruiz Online now/ })).toBeVisible();
  await expectUsable(desktop);

  await desktop.goto(`/profile/${ana.username}`);
  await desktop.getByRole("button", { name: "More", exact: true }).click();
  await desktop.getByRole("menuitem", { name: "Block" }).click();
  await desktop.getByRole("dialog").getByRole("button", { name: "Block" }).click();
  await expect(desktop.getByText("You blocked this account")).toBeVisible();
  await expect(phone.getByRole("heading", { name: "User Not Found" })).toBeVisible();

  await desktop.goto("/friends");
  await expect(desktop.getByText("No friends yet")).toBeVisible();
  await desktop.getByRole("button", { name: "Blocked and muted" }).click();
  await desktop.getByRole("button", { name: "Unblock" }).click();
  await expect(desktop.getByText("You haven't blocked anyone.")).toBeVisible();
});

test("editing a profile keeps the text through a refusal, and sets a photo", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  await signUp("Ana Ruiz", page);
  await page.goto("/profile");
  await page.getByRole("button", { name: "Edit profile" }).click();
  const dialog = page.getByRole("dialog", { name: "Edit profile" });

  await dialog
    .getByLabel("Choose a file")
    .setInputFiles(await site.generate("me.png", "-f lavfi -i testsrc2=300x300 -frames:v 1"));
  await dialog.getByLabel("Bio").fill("Salsa ".repeat(30));
  await expect(dialog.getByRole("status")).toContainText("Ready");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog.getByText("Use at most 160 characters.")).toBeVisible();
  await expect(dialog.getByLabel("Bio")).toHaveValue("Salsa ".repeat(30));

  await dialog.getByLabel("Bio").fill("Salsa, mostly");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByText("Salsa, mostly")).toBeVisible();
  const avatar = page.getByRole("button", { name: "Your account" }).locator("img");
  await expect.poll(() => avatar.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});

test("an invited guest looks around first, joins by keyboard, and a dialog opens on its file chooser", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const admin = await signUp("Olga Admin");
  await site.run("admin", admin.username);
  const { url } = await admin.post("/api/admin/invitations", {});
  const page = await openBrowser(DESKTOP);
  await page.goto(`/join${new URL(url).hash}`);
  await expect(page.getByRole("heading", { name: "You're invited" })).toBeVisible();

  await page.goto("/");
  await page.getByRole("banner").getByRole("button", { name: "Sign in" }).press("Enter");
  await expect(page.getByLabel("I have an account")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  const signingUp = page.waitForRequest("**/api/auth/sign-up/email");
  await completeSignUp(page, "Ines Vidal");
  expect(url).toContain((await signingUp).postDataJSON().invitation);

  await page.getByRole("button", { name: "Add a story" }).press("Enter");
  await expect(page.getByLabel("Choose a file")).toBeFocused();
});
