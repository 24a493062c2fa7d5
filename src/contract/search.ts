import { msg } from "./words.ts";

export const SEARCH_LENGTH = 100;
export const EMPTY_SEARCH = msg("Please enter a search term.");

export const EXPLORE_CATEGORIES = ["music", "dance", "art", "comedy", "tech"] as const;
export type ExploreCategory = (typeof EXPLORE_CATEGORIES)[number];
