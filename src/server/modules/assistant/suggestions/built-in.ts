// What the assistant says with no model.
import type { AssistantRequest, Suggestion } from "../../../../contract/api/assistant.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { listChallenges } from "../../challenges/index.ts";
import { findHelp } from "../chat/help.ts";
import { findCraft } from "./crafts.ts";
import { suggestHashtags } from "./hashtags.ts";
import { writeIdeas, writeVersions } from "./writing.ts";

type Writing = Pick<Suggestion, "content" | "hashtags" | "suggestions">;

const QUESTION = /^(how|what|why|when|where|who|can|do|does|is)\b|\?$/i;
const WANTS_IDEAS = /\b(ideas?|should i (post|make|film))\b/i;
const USUAL_ADVICE =
  "Open on your best moment, keep to one idea, and end with a question that is easy to answer.";
const NO_HASHTAGS = "I found no words to make hashtags from. Say what the post shows.";

export async function openChallengeTitles({ db }: Platform): Promise<string[]> {
  const challenges = await listChallenges(db, { status: "active", limit: 10, offset: 0 }, null);
  return challenges.map(({ title }) => title);
}

function advise({ settings }: Platform, prompt: string): string {
  const tip = findCraft(prompt)?.tip;
  if (!QUESTION.test(prompt) || WANTS_IDEAS.test(prompt))
    return tip ? `${tip} ${USUAL_ADVICE}` : USUAL_ADVICE;
  const [topic] = findHelp(settings, prompt);
  return (
    topic?.reply ?? tip ?? "I don't know that one. I can explain how this site works, or help with a post."
  );
}

export async function writeBuiltIn(
  platform: Platform,
  viewer: Viewer | null,
  request: AssistantRequest,
): Promise<Writing> {
  const hashtags = await suggestHashtags(platform.db, viewer, request);
  if (request.type === "hashtags") {
    return { content: hashtags.map((tag) => `#${tag}`).join(" ") || NO_HASHTAGS, hashtags, suggestions: [] };
  }
  if (request.type === "caption" || request.type === "content") {
    const [content = "", ...suggestions] = writeVersions(request.type, request);
    return { content, hashtags, suggestions };
  }
  const suggestions = writeIdeas(request, await openChallengeTitles(platform));
  return { content: advise(platform, request.prompt), hashtags, suggestions };
}
