export const LANGUAGE = "en-US";

const CONFIRMATIONS = ["Sure thing!", "Of course!", "Right away!", "You got it!"];

const APOLOGIES = [
  "I'm having a little trouble with that right now. Could you try asking me something else?",
  "Sorry, I couldn't get an answer just now. Please try again in a moment.",
  "That didn't go through. Could you ask me again?",
  "Sorry, I can't answer that at the moment. I can still take you around the site.",
];

const oneOf = (texts: string[]) => texts[Math.floor(Math.random() * texts.length)] ?? "";

export const confirming = (description: string) => `${oneOf(CONFIRMATIONS)} ${description}.`;
export const apology = () => oneOf(APOLOGIES);

export const INTRODUCTION = "Hi! I'm your voice assistant, and this is how I sound.";

export const HELP = [
  "Say “go home”, or “go to” and then profile, friends, explore, battles, create or AI assistant.",
  "Say “search for” and what you want to find.",
  "While you watch, say “next”, “like”, “mute” or “unmute”.",
  "In a battle, say “vote left” or “vote right”.",
  "Ask me anything else, or say “stop listening”.",
].join(" ");

export const PERMISSION_NEEDED = {
  title: "Microphone Permission Required",
  description: "Please allow microphone access for voice interactions.",
};

const STOPPED_BECAUSE: Record<string, string> = {
  silence: "I heard nothing for a while, so I stopped listening.",
  "audio-capture": "I can't find a microphone. Connect one, or type instead.",
  network: "Your browser can't reach its speech service. You can type instead.",
};

export const whyStopped = (cause: string) =>
  STOPPED_BECAUSE[cause] ?? "Your browser stopped recognising speech. You can type instead.";
