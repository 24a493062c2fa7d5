import { PLAIN_TEXT } from "../../../../contract/edits.ts";
import type { Draft, Text } from "./model.ts";

/** Each new text goes below the last, and starts again from the top before it would cover the captions. */
const ROWS = [0.3, 0.45, 0.6, 0.15];

/** It takes the look of the last one, and shows throughout. */
export function addText(draft: Draft, id: string): Draft {
  const { size, colour, look } = draft.texts.at(-1) ?? PLAIN_TEXT;
  const y = ROWS[draft.texts.length % ROWS.length] ?? PLAIN_TEXT.y;
  return {
    ...draft,
    texts: [...draft.texts, { id, text: "", start: 0, x: PLAIN_TEXT.x, y, size, colour, look }],
  };
}

export const changeText = (draft: Draft, id: string, changes: Partial<Text>): Draft => ({
  ...draft,
  texts: draft.texts.map((text) => (text.id === id ? { ...text, ...changes } : text)),
});

export const removeText = (draft: Draft, id: string): Draft => ({
  ...draft,
  texts: draft.texts.filter((text) => text.id !== id),
});
