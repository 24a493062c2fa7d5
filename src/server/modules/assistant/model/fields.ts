// What every task shares. Models overrun limits, so these fields mend an answer and then check it.

import { z } from "zod";
import { ASSISTANT_LIMITS as LIMITS } from "../../../../contract/assistant.ts";
import { cleanTag, distinctTags } from "../../../../contract/hashtags.ts";
import { englishNameOf } from "../../../../contract/languages.ts";
import { POST_LIMITS } from "../../../../contract/posts.ts";
import { cleanText, excerpt } from "../../../../contract/text.ts";
import { currentLanguage } from "../../../../contract/words.ts";

const SHORTEST_TEXT = 8;
const LONGEST_TAG = 24;

/** A text that ran into its limit ends at its last whole sentence, if it has one. */
const toSentence = (written: string, limit: number) =>
  (written.length >= limit && written.slice(0, limit).match(/^.*[.!?。](?=\s|$)/s)?.[0]) || written;

/** A model makes addresses up. */
const ADDRESS = /\b(https?:\/\/|www\.)\S*/gi;
const hasWords = (written: string) => /[\p{L}\p{Extended_Pictographic}]/u.test(written);

/** `wanted` is the length that the model is held to, where it can be. */
const mended = (most: number, wanted: number) =>
  z
    .string()
    .overwrite((written) => cleanText(excerpt(toSentence(written, wanted), most).replace(ADDRESS, "")))
    .meta({ minLength: SHORTEST_TEXT, maxLength: wanted });

export const text = (most: number, wanted = most) => mended(most, wanted).refine(hasWords);

/** One that is no use is left out, and doesn't spoil the rest. */
export const postTexts = (count: number, length: number) =>
  z
    .array(mended(POST_LIMITS.textLength, length))
    .overwrite((all) => [...new Set(all.filter(hasWords))].slice(0, LIMITS.ideas))
    .meta({ minItems: count, maxItems: count });

export const hashtags = z
  .array(z.string().meta({ maxLength: LONGEST_TAG }))
  .overwrite((tags) => distinctTags(tags.flatMap((tag) => cleanTag(tag) ?? [])).slice(0, LIMITS.hashtags))
  .meta({ minItems: 3, maxItems: LIMITS.hashtags });

export function role(): string {
  return `You help creators on a short-video network where people battle and the crowd votes. Readers may be as young as 13.
Write in the language of the user's message, or in ${englishNameOf(currentLanguage())} if that is unclear. Answer in JSON, in plain text with no Markdown.`;
}
