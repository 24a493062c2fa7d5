import { z } from "zod";
import type { Cursor } from "../paging.ts";
import { cleanLine, cleanText, fitsLength } from "../text.ts";
import { t } from "../words.ts";
import type { Call } from "./call.ts";

const MAX_INTEGER = 2 ** 31 - 1;

export const id = z.int().min(1).max(MAX_INTEGER);
/** An id in a path or a query string. */
export const idText = z.coerce.number<number>().int().min(1).max(MAX_INTEGER);
/** The id that part of a page's address holds, if it holds one. */
export const idIn = (text: string | undefined) => idText.safeParse(text).data;

export const idParams = z.object({ id: idText });
export const count = z.int().min(0);
export const timestamp = z.string().meta({ format: "date-time" });

export const MAX_PAGE_SIZE = 100;

/** A list's query string. `cursor` continues it with no repeat and no gap, and `offset` jumps into it. */
export function paging(defaultLimit: number) {
  return {
    limit: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(defaultLimit),
    offset: z.coerce.number<number>().int().min(0).max(10_000).default(0),
    cursor: z
      .string()
      .max(2_000)
      .meta({ description: "The `Next-Cursor` header of the page before." })
      .transform((after): Cursor => ({ after }))
      .optional(),
  };
}

/** What `paging` parses to. */
export interface Page {
  limit: number;
  offset: number;
  cursor?: Cursor;
}

function boundedText(clean: (text: string) => string, maxCharacters: number) {
  return z
    .string()
    .overwrite(clean)
    .refine((text) => fitsLength(text, maxCharacters), {
      error: () =>
        t("Use at most {count, plural, one {{count} character} other {{count} characters}}.", {
          count: maxCharacters,
        }),
    })
    .meta({ description: `At most ${maxCharacters} characters as people see them.` });
}

/** Users' text on one line. Add `.min(1, { error })` to require it. */
export const line = (maxCharacters: number) => boundedText(cleanLine, maxCharacters);

/** Users' text that may hold line breaks. */
export const paragraphs = (maxCharacters: number) => boundedText(cleanText, maxCharacters);

/** An address that is safe to link to. */
export const webAddress = (maxLength: number) =>
  z
    .url({
      protocol: /^https?$/,
      normalize: true,
      abort: true,
      error: () => t("Use a full address that starts with https:// or http://."),
    })
    .max(maxLength, {
      error: () =>
        t("Use at most {count, plural, one {{count} character} other {{count} characters}}.", {
          count: maxLength,
        }),
    })
    .refine((url) => !/^https?:\/\/[^/]*@/.test(url), {
      error: () => t("Use an address with no name or password in it."),
    });

export const refusalSchema = z
  .object({
    code: z.string(),
    message: z.string(),
    values: z
      .record(z.string(), z.unknown())
      .optional()
      .meta({ description: "The names and numbers in `message`." }),
    field: z.string().optional().meta({ description: "The input at fault, when there is one." }),
    first: z.unknown().optional().meta({ description: "With `key_reused`: the reply to the first try." }),
    path: z.string().optional().meta({ description: "With `key_reused`: the page that shows what it made." }),
  })
  .meta({ id: "Refusal" });
export type RefusalBody = z.infer<typeof refusalSchema>;

export const likeState = z.object({ likes: count, isLiked: z.boolean() });

/** The start of a signed-in user's call about the thing in its path. */
export const userAction = (summary: string) => ({ summary, access: "user", params: idParams }) satisfies Call;
