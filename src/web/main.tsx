import { followMenuFocus } from "./lib/focus.ts";
import "./ui/theme.css";
import { hydrate } from "@tanstack/react-query";
import { setNonce } from "get-nonce";
import { createRoot, hydrateRoot } from "react-dom/client";
import { createBrowserRouter, matchRoutes } from "react-router";
import { RouterProvider } from "react-router/dom";
import { STATE_ELEMENT_ID } from "../contract/rendering.ts";
import { App, type ServedState } from "./app/App.tsx";
import { routes } from "./app/routes.tsx";
import { followSignOutInOtherTabs } from "./features/accounts/index.ts";
import { setServedFacts } from "./lib/hydration.ts";
import { keepConnected } from "./lib/push-socket.ts";
import { invalidateAll, providing, queryClient } from "./lib/queries.ts";
import { setSiteTime } from "./lib/site-clock.ts";
import { followChosenOutput } from "./player/output.ts";

/** The router would otherwise begin with its fallback, which is not what the server rendered. */
async function loadCurrentPage(): Promise<void> {
  const route = matchRoutes(routes, location)?.at(-1)?.route;
  if (typeof route?.lazy === "function") Object.assign(route, await route.lazy(), { lazy: undefined });
}

async function start(root: HTMLElement, served?: ServedState): Promise<void> {
  hydrate(queryClient, served?.queries ?? {});
  const servedKeys = new Set(served?.queries.queries.map(({ queryHash }) => queryHash));
  // What changed between the server's render and the socket's opening was pushed to nobody.
  // Whatever else tells of battles is read again with it, or one page would show a battle as both over and not.
  const isOfBattles = providing(["battles"]).predicate;
  keepConnected(() => invalidateAll((query) => servedKeys.has(query.queryHash) || isOfBattles(query)));

  // If its code doesn't come, the router tries again and says so.
  const facts = await loadCurrentPage().then(
    () => served?.facts,
    () => undefined,
  );
  const app = (
    <App queries={queryClient}>
      <RouterProvider router={createBrowserRouter(routes)} />
    </App>
  );
  if (!facts) return createRoot(root).render(app);
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  setSiteTime(facts.now + performance.now() - (arrival?.responseStart ?? 0));
  setServedFacts(facts);
  hydrateRoot(root, app);
}

// Dialogs add a style tag to lock scrolling, which the page's policy admits only with this nonce.
setNonce(document.querySelector<HTMLMetaElement>("meta[property=csp-nonce]")?.nonce ?? "");
followChosenOutput();
followMenuFocus();
followSignOutInOtherTabs();

// After the page has loaded, so that it takes no bandwidth from the first paint.
addEventListener("load", () => {
  if (import.meta.env.PROD) navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
});

// There is none under `npm run dev`, or when the server couldn't render.
const state = document.getElementById(STATE_ELEMENT_ID)?.textContent;
start(document.getElementById("root") as HTMLElement, state ? JSON.parse(state) : undefined);
