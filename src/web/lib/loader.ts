import type { QueryClient } from "@tanstack/react-query";
import { data, type LoaderFunction, type Params } from "react-router";
import { ApiError } from "./http.ts";

export interface Visit {
  /** This request's own. */
  queries: QueryClient;
  params: Params;
  url: URL;
}

/** An address that can't name anything. */
export const noSuchPage = () => new ApiError(404, "");

/**
 * A route's loader, which fetches on the server what the page shows first. A refusal that it lets through
 * becomes the page's status. The browser has none: it shows the next page at once, with skeletons.
 */
export function serverLoader(load: (visit: Visit) => Promise<unknown>): LoaderFunction | undefined {
  if (!import.meta.env.SSR) return undefined;
  return async ({ request, params, context }) => {
    try {
      await load({ queries: context as QueryClient, params, url: new URL(request.url) });
      return null;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return data(null, error.status === 400 ? 404 : error.status);
    }
  };
}
