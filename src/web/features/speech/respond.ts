// Does what a phrase asks, and gives the words to answer with.

import { EMPTY_SEARCH, SEARCH_LENGTH } from "../../../contract/search.ts";
import { fitsLength } from "../../../contract/text.ts";
import { t, word } from "../../../contract/words.ts";
import { ApiError } from "../../lib/api.ts";
import { controlInFront, muteEverything } from "../../lib/controls.ts";
import { hasFeature } from "../../lib/features.tsx";
import { searchPath } from "../../lib/paths.ts";
import { ask, converse } from "../assistant/index.ts";
import { intentOf } from "./commands.ts";
import { speakerId, updateVoice, voice } from "./state.ts";
import { askAboutVote, confirmVote } from "./voting.ts";
import { apology, confirming, HELP } from "./wording.ts";

export type Navigate = (path: string) => void;

function search(query: string, navigate: Navigate): string {
  if (!query) return word(EMPTY_SEARCH);
  if (!fitsLength(query, SEARCH_LENGTH))
    return t("A search can have at most {searchLength, plural, one {# character} other {# characters}}.", {
      searchLength: SEARCH_LENGTH,
    });
  navigate(searchPath(query));
  return confirming(t("Searching for {query}", { query }));
}

function unmute(): string {
  const setMuted = controlInFront("setMuted");
  setMuted?.(false);
  return setMuted ? t("Sound on.") : t("There's nothing here to unmute.");
}

export async function respond(phrase: string, navigate: Navigate, signal: AbortSignal): Promise<string> {
  // Only the very next phrase can answer a question.
  const { asked } = voice.get();
  updateVoice({ asked: null });

  const intent = intentOf(phrase);
  switch (intent.kind) {
    case "go":
      if (intent.path === "/ai-assistant" && !hasFeature("assistant")) return HELP;
      navigate(intent.path);
      return confirming(intent.description);
    case "search":
      return search(intent.query, navigate);
    case "next":
      return controlInFront("next")?.() ?? t("There's nothing here to move on from.");
    case "like":
      return controlInFront("like")?.() ?? t("There's no post here to like.");
    case "mute":
      return muteEverything() ? t("Muted.") : t("There's nothing here to mute.");
    case "unmute":
      return unmute();
    case "vote":
      return askAboutVote(intent.side);
    case "yes":
      return asked ? confirmVote(asked) : t("There's nothing to confirm.");
    case "no":
      return asked ? t("All right, I didn't vote.") : t("There's nothing to cancel.");
    case "help":
      return HELP;
    case "stop":
      updateVoice({ isListening: false });
      return t("I've stopped listening.");
    case "chat":
      if (!hasFeature("assistant")) return HELP;
      return (await converse(speakerId(), phrase, (name, body) => ask(name, body, { signal }))).reply;
  }
}

/** A refusal names its cause, such as a limit. Anything else gets an apology. */
export const excuseFor = (error: unknown) =>
  error instanceof ApiError && error.status < 500 ? error.reason : apology();
