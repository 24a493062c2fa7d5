import { currentLanguage, t } from "../../../contract/words.ts";

export const LANGUAGE = currentLanguage() === "en" ? "en-US" : currentLanguage();

const CONFIRMATIONS = [t("Sure thing!"), t("Of course!"), t("Right away!"), t("You got it!")];

const APOLOGIES = [
  t("I'm having a little trouble with that right now. Could you try asking me something else?"),
  t("Sorry, I couldn't get an answer just now. Please try again in a moment."),
  t("That didn't go through. Could you ask me again?"),
  t("Sorry, I can't answer that at the moment. I can still take you around the site."),
];

const oneOf = (texts: string[]) => texts[Math.floor(Math.random() * texts.length)] ?? "";

export const confirming = (description: string) => `${oneOf(CONFIRMATIONS)} ${description}.`;
export const apology = () => oneOf(APOLOGIES);

export const INTRODUCTION = t("Hi! I'm your voice assistant, and this is how I sound.");

export const HELP = [
  t("Say “go home”, or “go to” and then profile, friends, explore, battles, create or AI assistant."),
  t("Say “search for” and what you want to find."),
  t("While you watch, say “next”, “like”, “mute” or “unmute”."),
  t("In a battle, say “vote left” or “vote right”."),
  t("Ask me anything else, or say “stop listening”."),
].join(" ");

export const PERMISSION_NEEDED = {
  title: t("Microphone Permission Required"),
  description: t("Please allow microphone access for voice interactions."),
};

const STOPPED_BECAUSE: Record<string, string> = {
  silence: t("I heard nothing for a while, so I stopped listening."),
  "audio-capture": t("I can't find a microphone. Connect one, or type instead."),
  "signed-out": t("Sign in to speak in this browser. You can type instead."),
  site: t("The site couldn't hear that just now. Try again, or type it."),
  network: t("Your browser can't reach its speech service. You can type instead."),
};

export const whyStopped = (cause: string) =>
  STOPPED_BECAUSE[cause] ?? t("Your browser stopped recognising speech. You can type instead.");
