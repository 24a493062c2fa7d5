import type { KeyboardEvent } from "react";

/** Safari ends a composition before the Enter that confirms it arrives, and marks that key with this code. */
const COMPOSING_KEY_CODE = 229;

/** Whether the key belongs to an input method, as when choosing among Japanese spellings. */
export const isComposing = ({ nativeEvent, keyCode }: KeyboardEvent) =>
  nativeEvent.isComposing || keyCode === COMPOSING_KEY_CODE;

/** For a form's `onKeyDown`: the Enter that confirms a composition doesn't submit. */
export function holdComposingEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement && isComposing(event))
    event.preventDefault();
}
