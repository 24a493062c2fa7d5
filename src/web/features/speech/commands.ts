// Turns a phrase into what the user wants. Pure, so it is the same for speech and for typing.
import type { Side } from "../../../contract/battles.ts";
import { splitList } from "../../../contract/text.ts";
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
  /** The first is the one that the panel shows. None is a lone word, which any question might hold. */
  phrases: string[];
}

/** What may be said is a text too, with commas between the phrases, so a translation teaches its language. */
const either = splitList;

export const DESTINATIONS: Destination[] = [
  {
    path: "/",
    description: t("Going home"),
    phrases: either(t("go home, go to home, open home, show home")),
  },
  {
    path: "/profile/current",
    description: t("Opening your profile"),
    phrases: either(t("go to profile, open profile, show profile")),
  },
  {
    path: "/friends",
    description: t("Opening your friends"),
    phrases: either(t("go to friends, open friends, show friends")),
  },
  {
    path: "/explore",
    description: t("Opening Explore"),
    phrases: either(t("go to explore, open explore, show explore")),
  },
  {
    path: "/battles",
    description: t("Opening battles"),
    phrases: either(t("go to battles, open battles, show battles")),
  },
  {
    path: "/create",
    description: t("Opening Create"),
    phrases: either(t("go to create, open create, show create, create post")),
  },
  {
    path: "/ai-assistant",
    description: t("Opening the AI assistant"),
    phrases: either(
      t(
        "go to ai assistant, open ai assistant, show ai assistant, go to assistant, open assistant, show assistant",
      ),
    ),
  },
];

/** These are everyday words, so they count only as the whole phrase: "what's it like?" likes nothing. */
const WHOLE_PHRASES: [Intent, string[]][] = [
  [{ kind: "next" }, either(t("next, next one, next clip, next post, next story, next battle, skip"))],
  [{ kind: "like" }, either(t("like, like it, like this, like that, like this post, like this clip"))],
  [{ kind: "mute" }, either(t("mute, mute it, mute this, sound off"))],
  [{ kind: "unmute" }, either(t("unmute, unmute it, unmute this, sound on"))],
  [{ kind: "vote", side: "left" }, either(t("vote left, vote for left, vote heart, vote for heart"))],
  [
    { kind: "vote", side: "right" },
    either(t("vote right, vote for right, vote write, vote fire, vote for fire")),
  ],
  [{ kind: "yes" }, either(t("yes, yeah, confirm"))],
  [{ kind: "no" }, either(t("no, nope, cancel"))],
  [{ kind: "help" }, either(t("help, voice help, what can i say"))],
  [{ kind: "stop" }, either(t("stop, stop listening"))],
];

const FILLERS = either(t("a, the, my, me, please"));
const SEARCH = either(t("please search for, please search, search for, search"));

/** Its words, without punctuation or fillers, each between two spaces. */
function wordsOf(phrase: string): string {
  const words = phrase.replaceAll("a.i.", "ai").match(/[\p{L}\p{N}]+/gu) ?? [];
  // A filler may be several words, as "por favor" is.
  const padded = ` ${words.join("  ")} `;
  const kept = FILLERS.reduce(
    (text, filler) => text.replaceAll(` ${filler.replaceAll(" ", "  ")} `, ""),
    padded,
  );
  return ` ${kept.trim().replace(/ +/g, " ")} `;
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
  const request = phrase.replace(/^[¿¡]|[.?!]+$/g, "").split(" ");
  const leads = SEARCH.map((lead) => lead.split(" "));
  const search = leads.find((lead) => lead.every((word, at) => request[at]?.replace(/,$/, "") === word));
  if (search) return { kind: "search", query: request.slice(search.length).join(" ").trim() };

  const words = wordsOf(phrase);
  const [whole] = WHOLE_PHRASES.find(([, phrases]) => phrases.map(wordsOf).includes(words)) ?? [];
  if (whole) return whole;

  const destination = destinationOf(words);
  if (!destination) return { kind: "chat" };
  return { kind: "go", path: destination.path, description: destination.description };
}
