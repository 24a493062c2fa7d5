import type { HelpTopic } from "./help.ts";

export const ACCOUNT_HELP: HelpTopic[] = [
  {
    cues: "2fa, two factor, authenticator, backup code",
    reply:
      "Turn on 2FA in the Login Information card on your profile, with an authenticator app. Keep the ten backup codes: each works once.",
    link: { label: "Your profile", path: "/profile" },
  },
  {
    cues: "sign up, create account, email code, google, discord, connected logins, passwordless",
    reply:
      "Join with your email and date of birth, then a passkey, an emailed code or a password. Some sites also offer Google, Discord or their own login. Connect one, or add a password, in the Login Information card on your profile.",
    link: { label: "Your profile", path: "/profile" },
  },
  {
    cues: "passkey, fingerprint, face id",
    reply:
      "Add a passkey in the Login Information card on your profile. You then sign in with your device's PIN, face or fingerprint.",
    link: { label: "Your profile", path: "/profile" },
  },
  {
    cues: "password, locked out, hacked",
    reply:
      "Change your password in the Login Information card on your profile, which signs your other devices out. If you have forgotten it, press Forgot password when signing in.",
    link: { label: "Your profile", path: "/profile" },
  },
  {
    cues: "change email, change username, new username, rename",
    reply:
      "Press Change email or Change username in the Login Information card on your profile. A username can change once in 30 days, and the old one leads to you for 90.",
    link: { label: "Your profile", path: "/profile" },
  },
  {
    cues: "verify email, verification, devices, sessions, sign out, log out",
    reply:
      "The Login Information card on your profile lists your devices and can resend your verification email. Sign out is in your account menu.",
    link: { label: "Your profile", path: "/profile" },
  },
  {
    cues: "how old, age limit, minimum age, under 18, teen, sign up, create account, register",
    reply:
      "Accounts are for ages 13 and up: press Sign in to join. Under 18 you can't buy credits or pay entry fees, only friends can message you, and payouts need a guardian's consent.",
    link: { label: "Home", path: "/" },
  },
  {
    cues: "report, flag, spam, abuse, offensive, stolen",
    reply:
      "Press Report, or the flag, on any post, comment, story, message, profile, battle entry, stream, track or ad, and say what is wrong. A moderator looks at it, and its author never learns who reported it.",
    link: { label: "Home", path: "/" },
  },
  {
    cues: "appeal, suspended, suspension, banned, warning, removed, taken down",
    reply:
      "Account standing, in your account menu, lists every removal, warning and suspension with the moderator's reason. You can appeal each one once, even while suspended, and you are notified of the answer.",
    link: { label: "Account standing", path: "/decisions" },
  },
  {
    cues: "block, unblock, mute, unmute, harass, bully",
    reply:
      "Block and Mute are under More on a profile, and the person isn't told. Muting hides their posts and comments from you. Blocking works both ways, and also stops messages, tips and invitations.",
    link: { label: "Friends", path: "/friends" },
  },
  {
    cues: "message, dm, inbox, message friend",
    reply:
      "Messages are one to one. A friend's arrive in Chats, and another adult's wait in Requests until you accept them.",
    link: { label: "Messages", path: "/messages" },
  },
  {
    cues: "notification, unsubscribe, stop email, bell",
    reply:
      "The bell lists your notifications. You can turn each kind off, for the inbox and for email separately.",
    link: { label: "Notification settings", path: "/notifications/settings" },
  },
  {
    cues: "friend, follow, follower, birthday, online",
    reply:
      "Following is one-way. Friendship is mutual, by request from a profile, and only friends see your birthday and whether you are online.",
    link: { label: "Friends", path: "/friends" },
  },
  {
    cues: "profile, bio, avatar, change name, profile photo",
    reply: "Edit your name, bio and photo on your profile. Your email and birth date are shown to you alone.",
    link: { label: "Your profile", path: "/profile" },
  },
  {
    cues: "feedback, bug, contact, support",
    reply: "Press Feedback, in the top bar or your account menu, to write to the people who run this site.",
    link: { label: "Home", path: "/" },
  },
  {
    cues: "api, self host, own server, operator",
    reply:
      "Versus can be run on your own server, and has an API described in OpenAPI. The manual that comes with it covers both.",
    link: { label: "Home", path: "/" },
  },
];
