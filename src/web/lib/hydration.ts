// The browser's first render must repeat the server's, so until it is over both go by the server's facts.
import { useSyncExternalStore } from "react";

export interface ServedFacts {
  now: number;
  siteName: string;
}

let facts: ServedFacts | undefined;

/** Defined only during the server's render, which is synchronous, and the browser's hydration. */
export const servedFacts = () => facts;

export function setServedFacts(next: ServedFacts | undefined): void {
  facts = next;
}

const neverChanges = () => () => {};

/** False on the server and during hydration. The component renders again once that is over. */
export const useIsHydrated = () =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
