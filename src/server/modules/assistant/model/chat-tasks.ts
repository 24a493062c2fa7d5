// What the model is asked in a chat. It has no tools, and sees only the guide and the asker's own conversation.
import { z } from "zod";
import { englishNameOf } from "../../../../contract/languages.ts";
import { excerpt } from "../../../../contract/text.ts";
import { currentLanguage } from "../../../../contract/words.ts";
import type { Passage } from "../guide/passages.ts";
import { termsOf } from "../guide/terms.ts";
import { role, text } from "./fields.ts";
import type { Task, Turn } from "./provider.ts";

const REPLY_LENGTH = 500;
/** Reading its prompt is most of a small processor's work. */
const TURNS_SENT = 3;
const TURN_LENGTH = 300;
const LEAST_SHARE_FROM_GUIDE = 0.7;

const REPLY_RULES = ["at most three sentences", "which may be read aloud"];
const REPLY = `\`reply\`: ${REPLY_RULES.join(", ")}.`;
const replySchema = z.object({ reply: text(REPLY_LENGTH) });

const recent = (history: Turn[]) =>
  history.slice(-TURNS_SENT).map(({ userMessage, reply }) => ({
    userMessage: excerpt(userMessage, TURN_LENGTH),
    reply: excerpt(reply, TURN_LENGTH),
  }));

/** A small model may recite its instructions, or go round in a loop. */
function isBabble(reply: string): boolean {
  const said = reply.toLowerCase();
  const sentences = said.split(/(?<=[.!?])\s+/).filter((sentence) => sentence.includes(" "));
  return REPLY_RULES.some((rule) => said.includes(rule)) || new Set(sentences).size < sentences.length;
}

export const adviceTask = (prompt: string, history: Turn[]): Task<{ reply: string }> => ({
  instructions: `${role()}\n${REPLY} Give practical advice on making good clips. Say nothing about this site's rules or features.`,
  ...{ prompt, history: recent(history), schema: replySchema, temperature: 0.5 },
  isFounded: ({ reply }) => !isBabble(reply),
});

export const rewordingTask = (prompt: string, history: Turn[]): Task<{ reworded: string }> => ({
  instructions: `Don't answer the user's message. In JSON, give \`reworded\`: the same question in a few plain words of ${englishNameOf(currentLanguage())}, complete by itself.`,
  prompt: [...recent(history).map(({ userMessage }) => `Earlier: ${userMessage}`), prompt].join("\n"),
  schema: z.object({ reworded: text(120) }),
  temperature: 0,
});

const figuresIn = (words: string) =>
  words.match(/\d+(?:[.,]\d{3})*/g)?.map((figure) => figure.replace(/\D/g, "")) ?? [];

/** A figure must be the guide's or the asker's. Where the question is in the guide's language, most of the words must be too, and some must be the guide's alone. */
function follows(reply: string, facts: string, question: string): boolean {
  const given = figuresIn(`${facts} ${question}`);
  if (!figuresIn(reply).every((figure) => given.includes(figure))) return false;
  if (!termsOf(question).some((term) => termsOf(facts).includes(term))) return true;
  const [known, asked] = [new Set(termsOf(facts)), new Set(termsOf(question))];
  const added = [...new Set(termsOf(reply))].filter((term) => !asked.has(term));
  return (
    added.length > 0 &&
    added.filter((term) => known.has(term)).length >= LEAST_SHARE_FROM_GUIDE * added.length
  );
}

export function guideTask(prompt: string, history: Turn[], passages: Passage[]): Task<{ reply: string }> {
  const facts = passages.map(({ heading, text }) => `- ${heading}: ${text}`).join("\n");
  return {
    instructions: `${role()}\n${REPLY} Answer from these passages of the site's guide, in their own words where you can, and add nothing to them. You can't do anything for the user.\n${facts}`,
    ...{ prompt, history: recent(history), schema: replySchema, temperature: 0 },
    isFounded: ({ reply }) => !isBabble(reply) && follows(reply, facts, prompt),
  };
}
