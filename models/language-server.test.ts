import { expect, onTestFinished, test, vi } from "vitest";
import { createLog } from "../src/server/platform/log.ts";
import { ModelBusy, Models } from "../src/server/platform/models/index.ts";
import { useSiteWithModels } from "./site.ts";

const site = useSiteWithModels();

function openModels() {
  const models = new Models(site.platform.folder.path, site.platform.settings, createLog("silent"));
  onTestFinished(() => models.close());
  return models;
}

const statusOf = ({ baseUrl, apiKey }) =>
  fetch(`${baseUrl}/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${apiKey}` },
    body: JSON.stringify({ messages: [{ role: "user", content: "Hello" }], max_tokens: 1 }),
  }).then(
    ({ status }) => status,
    () => "stopped",
  );

test("the server starts when it is asked for, answers only the site, and stops when left idle", async () => {
  const models = openModels();
  const timers = vi.spyOn(globalThis, "setTimeout");
  const endpoint = await models.withLanguage(async (lent) => lent);
  const [whenIdle] = timers.mock.calls.find(([, delay]) => delay === 5 * 60 * 1000);
  timers.mockRestore();
  expect(endpoint.baseUrl).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect([await statusOf(endpoint), await statusOf({ ...endpoint, apiKey: "guess" })]).toEqual([200, 401]);

  await whenIdle();
  expect(await statusOf(endpoint)).toBe("stopped");
  expect(await models.withLanguage(statusOf)).toBe(200);
});

test("a long queue is refused at once", async () => {
  const models = openModels();
  const answers = await Promise.allSettled(Array.from({ length: 6 }, () => models.withLanguage(statusOf)));
  expect(answers.map(({ value, reason }) => value ?? reason)).toEqual([
    200,
    200,
    200,
    200,
    new ModelBusy(),
    new ModelBusy(),
  ]);
});

test("those who have gone hold no place in the queue", async () => {
  const models = openModels();
  const leaving = new AbortController();
  const first = models.withLanguage(statusOf);
  const left = [1, 2, 3].map(() => models.withLanguage(statusOf, leaving.signal).catch(({ name }) => name));
  leaving.abort();
  const answers = await Promise.all([first, ...left, models.withLanguage(statusOf)]);
  expect(answers).toEqual([200, "AbortError", "AbortError", "AbortError", 200]);
});
