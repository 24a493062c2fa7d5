import { createSavedStore } from "../lib/store.ts";

/** A rendition's label, or "auto". */
export const wantedQuality = createSavedStore("quality", "auto");

/** A language, "auto" for the reader's own or else the first, or "off". */
export const wantedCaptions = createSavedStore("captions", "auto");

/** Plays the smallest rendition, and loads no clip ahead. */
export const savesData = createSavedStore("data-saver", false);
