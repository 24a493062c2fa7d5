import type { AssistantRequest, Ideas, IdeasQuery, Suggestion } from "../../../contract/api/assistant.ts";
import { excerpt } from "../../../contract/text.ts";
import { msg } from "../../../contract/words.ts";
import { readTranscript } from "../media/index.ts";
import { answerChat } from "./chat/answer.ts";
import { type Asking, askModel } from "./model/ask.ts";
import { hashtagsTask, ideasTask, musicTask, writingTask } from "./model/tasks.ts";
import { openChallengeTitles, writeHashtags } from "./suggestions/built-in.ts";
import { suggestHashtags } from "./suggestions/hashtags.ts";
import { suggestMusic } from "./suggestions/music.ts";
import { writeIdeas, writeVersions } from "./suggestions/writing.ts";
import { startsWith } from "./words.ts";

/** About a minute of speech. */
const TRANSCRIPT_LENGTH = 1_000;
const NO_MUSIC = { musicRecommendation: null, trackId: null };
const QUESTION_WORDS = msg("how, what, why, when, where, who, can, do, does, is");

const isQuestion = (prompt: string) => /[?？؟]$/.test(prompt) || startsWith(prompt, QUESTION_WORDS);

const spokenIn = async ({ platform, viewer }: Asking, mediaId?: number) =>
  mediaId ? excerpt(await readTranscript(platform.db, viewer?.id ?? 0, mediaId), TRANSCRIPT_LENGTH) : "";

export async function generate(asking: Asking, request: AssistantRequest): Promise<Suggestion> {
  const { platform, viewer } = asking;
  const { type, prompt } = request;
  const brief = { ...request, spoken: await spokenIn(asking, request.mediaId) };
  if (type === "music_suggestion") {
    const { advice, keywords, ...origin } = await askModel(asking, musicTask(brief), {
      advice: "",
      keywords: [],
    });
    const music = await suggestMusic(
      platform.db,
      viewer,
      { ...request, prompt: [prompt, ...keywords].join(" ") },
      advice,
    );
    return { ...music, hashtags: [], ...origin };
  }

  const hashtags = await suggestHashtags(platform.db, viewer, request);
  if (type === "hashtags") {
    const answer = await askModel(asking, hashtagsTask(brief), { hashtags });
    return { ...answer, content: writeHashtags(answer.hashtags), suggestions: [], ...NO_MUSIC };
  }
  if (type === "general") {
    // A subject with no question is one to give advice on.
    const chat = { userMessage: prompt, history: [] };
    const { reply, source, fallback } = await answerChat(
      asking,
      chat,
      isQuestion(prompt) ? undefined : { kind: "advice" },
    );
    const suggestions = writeIdeas(request, await openChallengeTitles(platform));
    return { content: reply, hashtags, suggestions, source, fallback, ...NO_MUSIC };
  }
  const [content = "", ...suggestions] = writeVersions(type, request);
  return {
    ...(await askModel(asking, writingTask(type, brief), { content, hashtags, suggestions })),
    ...NO_MUSIC,
  };
}

export async function generateIdeas(
  asking: Asking,
  { about: prompt = "", mood, mediaId }: IdeasQuery,
): Promise<Ideas> {
  const ideas = writeIdeas({ prompt, mood }, await openChallengeTitles(asking.platform));
  return askModel(asking, ideasTask({ prompt, mood, spoken: await spokenIn(asking, mediaId) }), { ideas });
}
