import { type DehydratedState, type QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, StrictMode, useEffect, useLayoutEffect } from "react";
import { replayEarlyInput } from "../lib/early-input.ts";
import { type ServedFacts, setServedFacts } from "../lib/hydration.ts";
import { lazyNamed } from "../lib/lazy.tsx";

const LookFollower = lazyNamed("LookFollower", () => import("./LookFollower.tsx"));

/** What the server sends beside a page's HTML. */
export interface ServedState {
  queries: DehydratedState;
  /** Present when the HTML is there to be hydrated. */
  facts?: ServedFacts;
}

/** The root on both sides. Its child is the router. */
export function App({ queries, children }: { queries: QueryClient; children: ReactNode }) {
  useLayoutEffect(() => setServedFacts(undefined), []);
  useEffect(replayEarlyInput, []);
  return (
    <StrictMode>
      <QueryClientProvider client={queries}>
        {children}
        <LookFollower />
      </QueryClientProvider>
    </StrictMode>
  );
}
