import type { AssistantRequest, Ideas, IdeasQuery, Suggestion } from "../../../contract/api/assistant.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { findHelp } from "./chat/help.ts";
import { askModel, BUILT_IN } from "./model/ask.ts";
import { ideasTask, writingTask } from "./model/tasks.ts";
import { openChallengeTitles, writeBuiltIn } from "./suggestions/built-in.ts";
import { suggestMusic } from "./suggestions/music.ts";
import { writeIdeas } from "./suggestions/writing.ts";

export async function generate(
  platform: Platform,
  viewer: Viewer | null,
  request: AssistantRequest,
): Promise<Suggestion> {
  const { type, prompt } = request;
  if (type === "music_suggestion") {
    return { ...(await suggestMusic(platform.db, viewer, request)), hashtags: [], ...BUILT_IN };
  }
  const task = writingTask(type, request, findHelp(platform.settings, prompt));
  const writing = await askModel(platform, viewer, task, await writeBuiltIn(platform, viewer, request));
  return { ...writing, musicRecommendation: null, trackId: null };
}

export async function generateIdeas(
  platform: Platform,
  viewer: Viewer | null,
  query: IdeasQuery,
): Promise<Ideas> {
  const challenges = await openChallengeTitles(platform);
  const ideas = writeIdeas({ prompt: query.about ?? "", mood: query.mood }, challenges);
  return askModel(platform, viewer, ideasTask(query, challenges), { ideas });
}
