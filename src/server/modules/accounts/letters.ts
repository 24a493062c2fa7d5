// Anyone can sign up with a stranger's address, so these letters repeat no free text, only the username.
import { LINK_HOURS } from "../../../contract/accounts.ts";
import { EMAIL_CODE } from "../../../contract/joining.ts";
import { t } from "../../../contract/words.ts";
import type { Draft } from "../../platform/mail.ts";

export interface Recipient {
  email: string;
  username: string;
}

/** `words` gives the subject, then the paragraphs. */
function letter({ email, username }: Recipient, words: () => [string, ...string[]]): Draft {
  function word() {
    const [subject, ...paragraphs] = words();
    return { subject, text: `${[t("Hi @{username},", { username }), ...paragraphs].join("\n\n")}\n` };
  }
  return { to: email, word };
}

export const verificationLetter = (recipient: Recipient, siteName: string, link: string) =>
  letter(recipient, () => [
    t("Verify your email for {siteName}", { siteName }),
    t("Open this link to confirm that this address is yours:"),
    link,
    t(
      "It works for {hours, plural, one {an hour} other {# hours}}. If you didn't join {siteName}, you can ignore this email.",
      { hours: LINK_HOURS["verify-email"], siteName },
    ),
  ]);

/** It reads the same whether or not the address has an account. */
export const codeLetter = (to: string, siteName: string, code: string): Draft => ({
  to,
  word: () => ({
    subject: t("{code} is your {siteName} code", { code, siteName }),
    text: `${code}\n\n${t(
      "Enter this code on {siteName} to join or sign in. It works once, for {minutes, plural, one {# minute} other {# minutes}}. Give it to nobody. If you didn't ask for it, ignore this email.",
      { siteName, minutes: EMAIL_CODE.minutes },
    )}\n`,
  }),
});

export const connectedLetter = (
  recipient: Recipient,
  siteName: string,
  provider: string,
  publicUrl: string,
) =>
  letter(recipient, () => [
    t("{provider} now signs you in to {siteName}", { provider, siteName }),
    t("A {provider} login was just connected to your account.", { provider }),
    t('If that wasn\'t you, choose "Forgot password?" when you sign in at {publicUrl}', { publicUrl }),
  ]);

export const newEmailLetter = (recipient: Recipient, siteName: string, link: string) =>
  letter(recipient, () => [
    t("Confirm your new email for {siteName}", { siteName }),
    t("Open this link to make this your account's address:"),
    link,
    t(
      "It works for {hours, plural, one {an hour} other {# hours}}. If you didn't ask for it, ignore this email.",
      { hours: LINK_HOURS["verify-email"] },
    ),
  ]);

export const emailChangeAskedLetter = (
  recipient: Recipient,
  siteName: string,
  newEmail: string,
  publicUrl: string,
) =>
  letter(recipient, () => [
    t("Your {siteName} email is about to change", { siteName }),
    t(
      "Someone signed in as you asked to move your account to {newEmail}. It moves once they open the link that we sent there.",
      { newEmail },
    ),
    t("If that wasn't you, change your password now, which stops the move: {publicUrl}/profile", {
      publicUrl,
    }),
  ]);

export const emailChangedLetter = (recipient: Recipient, siteName: string, newEmail: string) =>
  letter(recipient, () => [
    t("Your {siteName} email was changed", { siteName }),
    t("Your account's address is now {newEmail}, and this is our last email to this one.", { newEmail }),
    t("If that wasn't you, tell the person who runs {siteName}.", { siteName }),
  ]);

export const resetLetter = (recipient: Recipient, siteName: string, link: string) =>
  letter(recipient, () => [
    t("Reset your {siteName} password", { siteName }),
    t("Open this link to choose a new password:"),
    link,
    t(
      "It works once, for {hours, plural, one {an hour} other {# hours}}. If you didn't ask for it, ignore this email: your password stays as it is.",
      { hours: LINK_HOURS["reset-password"] },
    ),
  ]);

export const passwordChangedLetter = (recipient: Recipient, siteName: string, publicUrl: string) =>
  letter(recipient, () => [
    t("Your {siteName} password was changed", { siteName }),
    t("Your password was just changed, and your other devices were signed out."),
    t('If that wasn\'t you, choose "Forgot password?" when you sign in at {publicUrl}', { publicUrl }),
  ]);

export const newDeviceLetter = (
  recipient: Recipient,
  siteName: string,
  publicUrl: string,
  { device, location }: { device: string; location: string },
) =>
  letter(recipient, () => [
    t("New sign-in to your {siteName} account", { siteName }),
    t("Your account was just signed in to from a new device."),
    `${t("Device: {device}", { device })}\n${t("Approximate location: {location}", { location })}`,
    t(
      "If that wasn't you, change your password under Login Information, where you can also turn these emails off:",
    ),
    `${publicUrl}/profile`,
  ]);

export const farewellLetter = (recipient: Recipient, siteName: string) =>
  letter(recipient, () => [
    t("Your {siteName} account was deleted", { siteName }),
    t("Your account was just deleted, with its posts, messages and files. That can't be undone."),
    t("This is our last email."),
  ]);
