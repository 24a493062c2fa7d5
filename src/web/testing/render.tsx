// For component tests: a component, the data that it starts with, and a stand-in for the API's replies.
import { QueryClientProvider } from "@tanstack/react-query";
import { cleanup, configure, render } from "@testing-library/react";
import { MemoryRouter } from "react-router";
import { onTestFinished, vi } from "vitest";
import { queryClient } from "../lib/queries.ts";
import { currentToast } from "../lib/toast.ts";

// A busy machine must not fail a test.
configure({ asyncUtilTimeout: 30_000 });

export const refuse = (status, body) => Response.json(body, { status });

/**
 * `data` is what each address answers, which may be a refusal. Each of `replies` answers one write, in order, and
 * one that is an error is a lost connection. Returns the writes that were sent.
 */
export function show(element, { data = {}, replies = [] } = {}) {
  const sent = [];
  const answers = { "/api/me": null, "/api/arenas?show=all": [], ...data };
  for (const [url, answer] of Object.entries(answers))
    if (!(answer instanceof Response)) queryClient.setQueryData([url], answer);
  vi.stubGlobal("fetch", async (url, { method, body, headers }) => {
    if (method === "GET" && answers[url] instanceof Response) return answers[url].clone();
    if (method === "GET") return url in answers ? Response.json(answers[url]) : refuse(404, {});
    sent.push({ url, body: JSON.parse(body), headers });
    const reply = await replies.shift();
    if (reply instanceof Error) throw reply;
    return reply instanceof Response ? reply : Response.json(reply);
  });
  onTestFinished(() => {
    cleanup();
    queryClient.clear();
    currentToast.set(null);
    vi.unstubAllGlobals();
  });
  render(
    <QueryClientProvider client={queryClient}>
      <MemoryRouter>{element}</MemoryRouter>
    </QueryClientProvider>,
  );
  return sent;
}
