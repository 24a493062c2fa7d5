// What every task shares. Models overrun limits, so these fields mend an answer and then check it.
import { z } from "zod";
import { ASSISTANT_LIMITS as LIMITS } from "../../../../contract/assistant.ts";
import { cleanTag, distinctTags } from "../../../../contract/hashtags.ts";
import { POST_LIMITS } from "../../../../contract/posts.ts";
import { cleanText, excerpt } from "../../../../contract/text.ts";
import { currentLanguage } from "../../../../contract/words.ts";

const SHORTEST_TEXT = 8;
const LONGEST_TAG = 24;

/** A text that ran into its limit ends at its last whole sentence, if it has one. */
function fitted(written: string, most: number): string {
  const whole = written.length < most ? undefined : written.slice(0, most).match(/^.*[.!?。](?=\s|$)/s)?.[0];
  return excerpt(cleanText(whole ?? written), most);
}

export const text = (most: number) =>
  z
    .string()
    .overwrite((written) => fitted(written, most))
    .refine((written) => /[\p{L}\p{Extended_Pictographic}]/u.test(written))
    .meta({ minLength: SHORTEST_TEXT, maxLength: most });

export const postTexts = (wanted: number) =>
  z
    .array(text(POST_LIMITS.textLength))
    .overwrite((all) => [...new Set(all)].slice(0, LIMITS.ideas))
    .meta({ minItems: wanted, maxItems: wanted });

export const hashtags = z
  .array(z.string().meta({ maxLength: LONGEST_TAG }))
  .overwrite((tags) => distinctTags(tags.flatMap((tag) => cleanTag(tag) ?? [])).slice(0, LIMITS.hashtags))
  .meta({ minItems: 3, maxItems: LIMITS.hashtags });

export function role(): string {
  const language = new Intl.DisplayNames("en", { type: "language" }).of(currentLanguage());
  return `You help creators on a short-video network where people battle and the crowd votes. Readers may be as young as 13.
Write in the language of the user's message, or in ${language} if that is unclear. Answer in JSON, in plain text with no Markdown.`;
}
