// What the model is asked, and how its answers are checked. It is sent nothing about the person but their prompt.
import { z } from "zod";
import type { AssistantRequest, IdeasQuery } from "../../../../contract/api/assistant.ts";
import { ASSISTANT_LIMITS as LIMITS } from "../../../../contract/assistant.ts";
import { cleanTag, distinctTags } from "../../../../contract/hashtags.ts";
import { POST_LIMITS } from "../../../../contract/posts.ts";
import { cleanText, excerpt } from "../../../../contract/text.ts";
import type { HelpTopic } from "../chat/help.ts";

const ADVICE_LENGTH = 1_000;
const HELP_TOPICS_SENT = 4;

// Models overrun limits, and strict servers refuse schemas that state them. So these mend and check afterwards.
const text = (maxCharacters: number) =>
  z
    .string()
    .overwrite((written) => excerpt(cleanText(written), maxCharacters))
    .refine((written) => written !== "");
const postTexts = z
  .array(text(POST_LIMITS.textLength))
  .overwrite((all) => [...new Set(all)].slice(0, LIMITS.ideas));
const hashtags = z
  .array(z.string())
  .overwrite((tags) => distinctTags(tags.flatMap((tag) => cleanTag(tag) ?? [])).slice(0, LIMITS.hashtags));

const ROLE = `You help creators on a short-video network where people battle and the crowd votes. Readers may be
as young as 13. Answer in the user's language, in JSON, and use plain text with no Markdown.`;
const POST_SIZE = `under ${POST_LIMITS.textLength} characters`;

const WANTED = {
  general:
    "`content`: a helpful answer of a few sentences. `suggestions`: up to three related ideas for posts.",
  content: `\`content\`: a post on the user's subject, ${POST_SIZE}. \`suggestions\`: three other versions.`,
  caption: "`content`: a one-line caption for what the user describes. `suggestions`: three other captions.",
  hashtags: "`content`: the hashtags on one line, each with its #. `suggestions`: an empty list.",
};
type WrittenType = keyof typeof WANTED;

const inMood = (mood?: string | null) => (mood ? `The mood is ${mood}.` : "");

function fromHelp(topics: HelpTopic[]): string {
  const facts = topics.slice(0, HELP_TOPICS_SENT).map(({ reply }) => `- ${reply}`);
  return `About this site itself, state only the facts below. If they don't answer the question, say that you don't know.
You can't see accounts or battles, and can't do anything on the user's behalf.\n${facts.join("\n")}`;
}

export function writingTask(type: WrittenType, { prompt, mood }: AssistantRequest, help: HelpTopic[]) {
  const isAdvice = type === "general";
  const fields = `${WANTED[type]} \`hashtags\`: up to ${LIMITS.hashtags} single words, without the #.`;
  return {
    instructions: [ROLE, fields, inMood(mood), isAdvice ? fromHelp(help) : ""].join("\n"),
    prompt,
    schema: z.object({
      content: text(isAdvice ? ADVICE_LENGTH : POST_LIMITS.textLength),
      hashtags,
      suggestions: postTexts,
    }),
  };
}

export function ideasTask({ mood, about }: IdeasQuery, challengeTitles: string[]) {
  const fields = `\`ideas\`: ${LIMITS.ideas} different ideas for a clip, each worded as its post and ${POST_SIZE}.`;
  const challenges =
    challengeTitles.length > 0 ? `One may suit an open challenge: ${JSON.stringify(challengeTitles)}` : "";
  return {
    instructions: [ROLE, fields, inMood(mood), challenges].join("\n"),
    prompt: about || "Any subject.",
    schema: z.object({ ideas: postTexts.refine((ideas) => ideas.length > 0) }),
  };
}

export function chatTask(question: string, help: HelpTopic[]) {
  return {
    instructions: [ROLE, "`reply`: at most three sentences, which may be read aloud.", fromHelp(help)].join(
      "\n",
    ),
    prompt: question,
    schema: z.object({ reply: text(ADVICE_LENGTH) }),
  };
}
