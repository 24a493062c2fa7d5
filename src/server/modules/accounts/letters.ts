// Anyone can sign up with a stranger's address, so these letters repeat no free text, only the username.
import { LINK_HOURS } from "../../../contract/accounts.ts";
import type { Letter } from "../../platform/mail.ts";

export interface Recipient {
  email: string;
  username: string;
}

const hours = (count: number) => (count === 1 ? "an hour" : `${count} hours`);

function letter({ email, username }: Recipient, subject: string, paragraphs: string[]): Letter {
  return { to: email, subject, text: `${[`Hi @${username},`, ...paragraphs].join("\n\n")}\n` };
}

export const verificationLetter = (recipient: Recipient, siteName: string, link: string) =>
  letter(recipient, `Verify your email for ${siteName}`, [
    "Open this link to confirm that this address is yours:",
    link,
    `It works for ${hours(LINK_HOURS["verify-email"])}. If you didn't join ${siteName}, you can ignore this email.`,
  ]);

export const newEmailLetter = (recipient: Recipient, siteName: string, link: string) =>
  letter(recipient, `Confirm your new email for ${siteName}`, [
    "Open this link to make this your account's address:",
    link,
    `It works for ${hours(LINK_HOURS["verify-email"])}. If you didn't ask for it, ignore this email.`,
  ]);

export const emailChangeAskedLetter = (
  recipient: Recipient,
  siteName: string,
  newEmail: string,
  publicUrl: string,
) =>
  letter(recipient, `Your ${siteName} email is about to change`, [
    `Someone with your password asked to move your account to ${newEmail}. It moves once they open the link that we sent there.`,
    `If that wasn't you, change your password now, which stops the move: ${publicUrl}/profile`,
  ]);

export const emailChangedLetter = (recipient: Recipient, siteName: string, newEmail: string) =>
  letter(recipient, `Your ${siteName} email was changed`, [
    `Your account's address is now ${newEmail}, and this is our last email to this one.`,
    `If that wasn't you, tell the person who runs ${siteName}.`,
  ]);

export const resetLetter = (recipient: Recipient, siteName: string, link: string) =>
  letter(recipient, `Reset your ${siteName} password`, [
    "Open this link to choose a new password:",
    link,
    `It works once, for ${hours(LINK_HOURS["reset-password"])}. If you didn't ask for it, ignore this email: your password stays as it is.`,
  ]);

export const passwordChangedLetter = (recipient: Recipient, siteName: string, publicUrl: string) =>
  letter(recipient, `Your ${siteName} password was changed`, [
    "Your password was just changed, and your other devices were signed out.",
    `If that wasn't you, choose "Forgot password?" when you sign in at ${publicUrl}`,
  ]);

export const newDeviceLetter = (
  recipient: Recipient,
  siteName: string,
  publicUrl: string,
  { device, location }: { device: string; location: string },
) =>
  letter(recipient, `New sign-in to your ${siteName} account`, [
    "Your account was just signed in to from a new device.",
    `Device: ${device}\nApproximate location: ${location}`,
    "If that wasn't you, change your password under Login Information, where you can also turn these emails off:",
    `${publicUrl}/profile`,
  ]);

export const farewellLetter = (recipient: Recipient, siteName: string) =>
  letter(recipient, `Your ${siteName} account was deleted`, [
    "Your account was just deleted, with its posts, messages and files. That can't be undone.",
    "This is our last email.",
  ]);
