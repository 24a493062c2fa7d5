// An upgrade renames the app's files, so a tab from before it can't fetch the parts that it hasn't got.
import { createStore } from "./store.ts";

/** Why a part of the page is missing. Reloading is left to the user, who may be in the middle of something. */
export const missingPart = createStore<"upgraded" | "unreachable" | null>(null);

export async function wasUpgraded(): Promise<boolean> {
  // This file is part of the entry, whose name changes with any other part's.
  const response = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => null);
  return response?.status === 404;
}

export async function noteMissingPart(): Promise<void> {
  missingPart.set((await wasUpgraded()) ? "upgraded" : "unreachable");
}
