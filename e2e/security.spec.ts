import { readFileSync } from "node:fs";
import { authenticatorCode } from "../src/server/modules/accounts/testing/authenticator.ts";
import { linkSentTo, mailTest as test } from "./support/mailbox.ts";
import { addAuthenticator, PASSWORD } from "./support/people.ts";
import { DESKTOP, expect, expectUsable, PHONE } from "./support/test.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const card = (page) => page.getByRole("region", { name: "Login Information" });

async function openSignIn(page) {
  await page.goto("/arena");
  await press(page, "Sign in");
}

async function openCardOnceSignedIn(page) {
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goto("/profile");
}

async function enterPassword(page, { username }, password = PASSWORD) {
  await page.getByLabel("Email or username").fill(username);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
}

test("2FA is set up with an app, asked for at sign-in, and turned off", async ({ openBrowser, signUp }) => {
  const phone = await openBrowser(PHONE);
  const ana = await signUp("Ana Lima", phone);
  await phone.goto("/profile");
  await press(phone, "Enable 2FA");
  await phone.getByLabel("Your password").fill(PASSWORD);
  await press(phone, "Continue");
  const key = await phone.getByRole("dialog").getByRole("code").innerText();
  const appLink = phone.getByRole("link", { name: "Open in your authenticator app" });
  await expect(appLink).toHaveAttribute(
    "href",
    new RegExp(`^otpauth://totp/.*secret=${key.replaceAll(" ", "")}`),
  );
  await expectUsable(phone);
  await phone.getByLabel("6-digit code").fill(authenticatorCode(key));
  await press(phone, "Turn on 2FA");
  const download = phone.waitForEvent("download");
  await phone.getByRole("link", { name: "Download" }).click();
  const backupCodes = readFileSync(await (await download).path(), "utf8").match(/^\w{5}-\w{5}$/gm);
  expect(backupCodes).toHaveLength(10);
  await press(phone, "I've saved them");

  const laptop = await openBrowser();
  await openSignIn(laptop);
  await enterPassword(laptop, ana);
  await press(laptop, "Use a backup code");
  await laptop.getByLabel("Backup code").fill("aaaaa-aaaaa");
  await press(laptop, "Verify");
  await expect(laptop.getByText("That backup code isn't right")).toBeVisible();
  await press(laptop, "Use my authenticator app");
  await laptop.getByLabel("6-digit code").fill(authenticatorCode(key, 1));
  await press(laptop, "Verify");
  await openCardOnceSignedIn(laptop);
  await expect(card(laptop).getByRole("listitem")).toHaveText([/Active Now/, /Successful/]);

  await press(phone, "Sign out all others");
  await expect(card(laptop)).toBeHidden();
  await press(phone, "Manage 2FA");
  await phone.getByRole("radio", { name: "Turn off" }).check();
  await phone.getByLabel("Your password").fill(PASSWORD);
  await phone.getByLabel("2FA code").fill(backupCodes[0]);
  await expectUsable(phone);
  await press(phone, "Turn off 2FA");
  await expect(phone.getByRole("button", { name: "Enable 2FA" })).toBeVisible();
});

test("a passkey is added, signs in, and is renamed and removed", async ({ site, openBrowser, signUp }) => {
  const page = await openBrowser(DESKTOP, site.url.replace("127.0.0.1", "localhost"));
  await page.goto(`${site.url}/reset-password`);
  await press(page, "Get a new link");
  await press(page, "Go back");
  await press(page, "Use a passkey");
  await expect(page.getByText("don't allow passkeys on an address like 127.0.0.1")).toBeVisible();

  await signUp("Bo Chen", page);
  await page.goto("/profile");
  await addAuthenticator(page);
  await press(page, "Passkeys");
  await page.getByLabel("Passkey name").fill("Laptop");
  await page.getByLabel("Your password").fill(PASSWORD);
  await press(page, "Add a passkey");
  await press(page, "Rename Laptop");
  await page.getByLabel("New name").fill("Work laptop");
  await press(page, "Save");
  await expect(page.getByText("Work laptop")).toBeVisible();
  await expectUsable(page);

  await page.context().clearCookies();
  await openSignIn(page);
  await press(page, "Use a passkey");
  await openCardOnceSignedIn(page);
  await press(page, "Passkeys");
  await press(page, "Remove Work laptop");
  await press(page, "Remove");
  await expect(page.getByText("Work laptop")).toHaveCount(0);

  await page.context().clearCookies();
  await openSignIn(page);
  await press(page, "Use a passkey");
  await expect(page.getByRole("alert")).toContainText("no longer on any account");
});

test("an email is verified and a password reset, by mail", async ({ site, mailbox, openBrowser, signUp }) => {
  const cy = await signUp("Cy Young");
  const page = await openBrowser(PHONE);
  await page.goto(await linkSentTo(mailbox, cy.email, /Verify/));
  await expect(page.getByRole("heading", { name: "Email verified" })).toBeVisible();

  await openSignIn(page);
  await press(page, "Forgot password?");
  await page.getByLabel("Email", { exact: true }).fill(cy.email);
  await press(page, "Send reset link");
  await page.goto(await linkSentTo(mailbox, cy.email, /Reset/));
  await page.getByLabel("New password").fill("a brand new secret");
  await expectUsable(page);
  await press(page, "Save password");
  await expect(page.getByRole("heading", { name: "Password changed" })).toBeVisible();
  await expect.poll(() => cy.get("/api/me")).toBeNull();

  await openSignIn(page);
  await enterPassword(page, cy, "a brand new secret");
  await openCardOnceSignedIn(page);
  await expect(card(page).getByText("Verified", { exact: true })).toBeVisible();
  await expectUsable(page);

  const [, token] = (await site.run("reset-link", cy.username)).match(/reset-password#(\S+)/);
  const reply = await cy.post("/api/auth/reset-password", { token, newPassword: PASSWORD });
  expect(reply).toEqual({ username: cy.username });
});

test("someone changes their username and email, and stays on their profile", async ({
  openBrowser,
  signUp,
}) => {
  const page = await openBrowser(PHONE);
  const { username } = await signUp("Cleo Park", page);
  await page.goto(`/profile/${username}`);
  const dialog = page.getByRole("dialog");
  await press(page, "Change username");
  await page.getByLabel("New username").fill("admin");
  await page.getByLabel("Your password").fill(PASSWORD);
  await press(dialog, "Change username");
  await expect(dialog).toContainText("That username is taken");
  await expectUsable(page);
  await page.getByLabel("New username").fill(`${username}.2`);
  await press(dialog, "Change username");
  await expect(page.getByRole("main").getByText(`@${username}.2`).first()).toBeVisible();

  await press(page, "Change email");
  await page.getByLabel("New email").fill(`${username}@example.org`);
  await page.getByLabel("Your password").fill(PASSWORD);
  await press(dialog, "Change email");
  await expect(page.getByText(`${username}@example.org`).first()).toBeVisible();
});
