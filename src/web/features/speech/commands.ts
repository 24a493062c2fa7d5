// Turns a phrase into what the user wants. Pure, so it is the same for speech and for typing.
import type { Side } from "../../../contract/battles.ts";
import { t } from "../../../contract/words.ts";

export type Action = "next" | "like" | "mute" | "unmute" | "yes" | "no" | "help" | "stop";

export type Intent =
  | { kind: "go"; path: string; description: string }
  | { kind: "search"; query: string }
  | { kind: "vote"; side: Side }
  | { kind: Action | "chat" };

interface Destination {
  path: string;
  description: string;
  /** The first is the one that the panel shows. */
  phrases: string[];
}

// not-text: what is said is matched in English
const waysTo = (place: string) => [`go to ${place}`, `open ${place}`, `show ${place}`];

export const DESTINATIONS: Destination[] = [
  {
    path: "/",
    description: t("Going home"),
    // not-text: what is said is matched in English
    phrases: ["go home", ...waysTo("home")],
  },
  { path: "/profile/current", description: t("Opening your profile"), phrases: waysTo("profile") },
  { path: "/friends", description: t("Opening your friends"), phrases: waysTo("friends") },
  { path: "/explore", description: t("Opening Explore"), phrases: waysTo("explore") },
  { path: "/battles", description: t("Opening battles"), phrases: waysTo("battles") },
  {
    path: "/create",
    description: t("Opening Create"),
    // not-text: what is said is matched in English
    phrases: [...waysTo("create"), "create post"],
  },
  {
    path: "/ai-assistant",
    description: t("Opening the AI assistant"),
    // not-text: what is said is matched in English
    phrases: [...waysTo("ai assistant"), ...waysTo("assistant")],
  },
];

/** These are everyday words, so they count only as the whole phrase: "what's it like?" likes nothing. */
// not-text: what is said is matched in English
const WHOLE_PHRASES: [Intent, string[]][] = [
  [{ kind: "next" }, ["next", "next one", "next clip", "next post", "next story", "next battle", "skip"]],
  [{ kind: "like" }, ["like", "like it", "like this", "like that", "like this post", "like this clip"]],
  [{ kind: "mute" }, ["mute", "mute it", "mute this", "sound off"]],
  [{ kind: "unmute" }, ["unmute", "unmute it", "unmute this", "sound on"]],
  [{ kind: "vote", side: "left" }, ["vote left", "vote for left", "vote heart", "vote for heart"]],
  [
    { kind: "vote", side: "right" },
    ["vote right", "vote for right", "vote write", "vote fire", "vote for fire"],
  ],
  [{ kind: "yes" }, ["yes", "yeah", "confirm"]],
  [{ kind: "no" }, ["no", "nope", "cancel"]],
  [{ kind: "help" }, ["help", "voice help", "what can i say"]],
  [{ kind: "stop" }, ["stop", "stop listening"]],
];

const FILLERS = new Set(["a", "the", "my", "me", "please"]);
const SEARCH = /^(?:please,? )?search(?: for)?(?: (.*?))?[.?!]*$/;

/** Its words, without punctuation or fillers, each between two spaces. */
function wordsOf(phrase: string): string {
  const words = phrase.replaceAll("a.i.", "ai").match(/[\p{L}\p{N}]+/gu) ?? [];
  return ` ${words.filter((word) => !FILLERS.has(word)).join(" ")} `;
}

/** The phrase holds a command, or else is a part of one. Either way it must fit one alone. */
function destinationOf(words: string): Destination | undefined {
  const fitting = (fits: (command: string) => boolean) =>
    DESTINATIONS.filter(({ phrases }) => phrases.map(wordsOf).some(fits));
  const held = fitting((command) => words.includes(command));
  const found = held.length > 0 ? held : fitting((command) => command.includes(words));
  return found.length === 1 ? found[0] : undefined;
}

export function intentOf(said: string): Intent {
  const phrase = said.toLowerCase().replace(/\s+/g, " ").trim();
  const search = SEARCH.exec(phrase);
  if (search) return { kind: "search", query: search[1] ?? "" };

  const words = wordsOf(phrase);
  const [whole] = WHOLE_PHRASES.find(([, phrases]) => phrases.includes(words.trim())) ?? [];
  if (whole) return whole;

  const destination = destinationOf(words);
  if (!destination) return { kind: "chat" };
  return { kind: "go", path: destination.path, description: destination.description };
}
