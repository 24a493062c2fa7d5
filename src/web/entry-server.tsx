// The web app's server build. Each request has a router and a query cache of its own.
import { dehydrate, QueryClient } from "@tanstack/react-query";
import { renderToString } from "react-dom/server";
import { createStaticHandler, createStaticRouter, matchRoutes, StaticRouterProvider } from "react-router";
import { SITE_TIME_HEADER } from "../contract/push.ts";
import type { PageRequest, RenderedPage, Renderer } from "../contract/rendering.ts";
import { App, type ServedState } from "./app/App.tsx";
import { routes } from "./app/routes.tsx";
import { arenasQuery } from "./features/arenas/index.ts";
import { catchEarlyInput } from "./lib/early-input.ts";
import type { PageHandle } from "./lib/feature.tsx";
import { type ServedFacts, setServedFacts } from "./lib/hydration.ts";
import { apiQuery, QUERY_DEFAULTS } from "./lib/queries.ts";

const handler = createStaticHandler(routes);

export const earlyScript: Renderer["earlyScript"] = `(${catchEarlyInput})()`;

function serialize(queries: QueryClient, facts?: ServedFacts): string {
  const state: ServedState = { queries: dehydrate(queries), facts };
  // `meta` is this request's way to the API.
  for (const query of state.queries.queries) query.meta = undefined;
  return JSON.stringify(state);
}

export async function renderPage({ url, read }: PageRequest): Promise<RenderedPage> {
  let now = Date.now();
  async function readAndNoteTime(path: string): Promise<Response> {
    const response = await read(path);
    now = Number(response.headers.get(SITE_TIME_HEADER) ?? now);
    return response;
  }
  const queries = new QueryClient({
    // With `retryOnMount`, a refused query would be rendered as loading.
    defaultOptions: { queries: { ...QUERY_DEFAULTS, retryOnMount: false, meta: { read: readAndNoteTime } } },
  });
  const { chunk, isServed, needs }: PageHandle =
    matchRoutes(routes, new URL(url))?.at(-1)?.route.handle ?? {};
  const request = new Request(url);
  // Nothing may throw between starting these and awaiting them, or their failure would end the process.
  const shell = Promise.all([
    queries.fetchQuery(apiQuery("GET /api/site")),
    queries.fetchQuery(apiQuery("GET /api/me")),
    queries.fetchQuery(arenasQuery),
  ]);

  if (!isServed) {
    const [{ features }] = await shell;
    return { status: needs && !features[needs] ? 404 : 200, chunk, html: "", state: serialize(queries) };
  }

  const [[site], context] = await Promise.all([shell, handler.query(request, { requestContext: queries })]);
  if (context instanceof Response) throw new Error("A loader may not redirect.");
  if (context.errors) throw Object.values(context.errors)[0];

  const facts = { now, siteName: site.name };
  const router = createStaticRouter(handler.dataRoutes, context);
  setServedFacts(facts);
  try {
    const html = renderToString(
      <App queries={queries}>
        <StaticRouterProvider router={router} context={context} hydrate={false} />
      </App>,
    );
    // A refusal is not sent as data, so the browser starts that page afresh.
    const status = context.statusCode;
    return { status, chunk, html, state: serialize(queries, status === 200 ? facts : undefined) };
  } finally {
    setServedFacts(undefined);
    // A query with a `gcTime` has a timer, which would hold this visitor's data.
    queries.clear();
  }
}
