import type { ExploreCategory } from "../../../contract/search.ts";

export function searchPath(q: string, tab?: "people"): string {
  return `/explore?${new URLSearchParams({ q, ...(tab && { tab }) })}`;
}

export const categoryPath = (category: ExploreCategory) => `/explore?tab=trending&category=${category}`;
