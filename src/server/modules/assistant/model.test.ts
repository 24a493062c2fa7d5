import { afterAll, expect, test } from "vitest";
import { BUDGETS } from "../../../contract/budgets.ts";
import { countCharacters } from "../../../contract/text.ts";
import { parseSettings } from "../../platform/settings.ts";
import { useSite } from "../../testing/index.ts";
import { describeModel } from "./index.ts";
import { startFakeModel } from "./testing/fake-model.ts";

const model = await startFakeModel();
const site = useSite({ env: { ...model.env, AI_TIMEOUT_SECONDS: "2" } });
afterAll(() => model.stop());

const GOOD = { content: "Crust goals.", hashtags: ["bread"], suggestions: [] };
const caption = (person) =>
  person.post("/api/ai/generate", { prompt: "my sourdough", type: "caption", mood: "chill" });

test("the model is sent a strict schema and nothing about the person, and its answer is made to fit a post", async () => {
  const ana = await site.user();
  model.next = {
    answer: { content: "🍞".repeat(400), hashtags: ["#Bread", "bread", "two words"], suggestions: ["Hi"] },
  };
  const answer = await caption(ana);
  expect(answer).toMatchObject({ source: "model", fallback: null, hashtags: ["Bread"], suggestions: ["Hi"] });
  expect(countCharacters(answer.content)).toBe(280);

  const { url, headers, body } = model.requests.at(-1);
  expect([url, headers.authorization, body.model]).toEqual(["/v1/chat/completions", "Bearer key-1", "fake"]);
  expect(body.response_format.json_schema).toMatchObject({
    strict: true,
    schema: { additionalProperties: false, required: ["content", "hashtags", "suggestions"] },
  });
  expect(body.messages[1]).toEqual({ role: "user", content: "my sourdough" });
  expect(JSON.stringify(body)).not.toContain(ana.username);
});

test.each([
  ["a refusal", { refusal: "I can't help with that." }, "declined"],
  ["a filtered reply", { content: "", finish: "content_filter" }, "declined"],
  ["a cut-off reply", { content: '{"content":"Crust go', finish: "length" }, "unavailable"],
  ["prose", { content: "Sure! Here you go." }, "unavailable"],
  ["the wrong shape", { answer: { caption: "Hi" } }, "unavailable"],
  ["blank text", { answer: { ...GOOD, content: " " } }, "unavailable"],
  ["a 429", { status: 429 }, "unavailable"],
  ["a 503", { status: 503 }, "unavailable"],
  ["a dropped connection", { dropsConnection: true }, "unavailable"],
  ["a hang", { hangs: true }, "unavailable"],
])("%s falls back after one try", async (_name, behaviour, fallback) => {
  model.next = behaviour;
  model.requests.length = 0;
  const answer = await caption(await site.user());
  expect(answer).toMatchObject({
    source: "built_in",
    fallback,
    content: expect.stringContaining("sourdough"),
  });
  expect(model.requests).toHaveLength(1);
});

test("guests never reach the model, and nor does an account past its daily budget", async () => {
  const [ana, ben] = await site.users(2);
  for (let spent = 1; spent < BUDGETS.languageModel.points; spent++) {
    await site.platform.limits.spend("languageModel", String(ana.id));
  }
  model.next = { answer: GOOD };
  model.requests.length = 0;
  const answers = [await caption(site.guest()), await caption(ana), await caption(ana), await caption(ben)];
  expect(answers.map(({ fallback }) => fallback)).toEqual(["signed_out", null, "daily_limit", null]);
  expect(model.requests).toHaveLength(2);
});

test("an account that waits for approval can't spend from the operator's key", async () => {
  const waiting = await site.user();
  await site.db.updateTable("users").set({ admission: "waiting" }).where("id", "=", waiting.id).execute();
  model.next = { answer: GOOD };
  expect(await caption(waiting)).toMatchObject({ source: "built_in", fallback: "signed_out" });
});

test("chat gives the model the help that fits, and keeps live figures from it", async () => {
  const ana = await site.user();
  model.next = { answer: { reply: "You keep 80%." } };
  model.requests.length = 0;
  const ask = (userMessage) => ana.post("/api/ai/chat", { userMessage });
  expect(await ask("How do payouts work?")).toMatchObject({ reply: "You keep 80%.", source: "model" });
  expect(model.requests[0].body.messages[0].content).toContain("14-day hold");
  expect(await ask("What's my balance?")).toMatchObject({ source: "built_in", fallback: null });
  expect(model.requests).toHaveLength(1);
});

test("ideas come from the model, unless it has none", async () => {
  const ana = await site.user();
  model.next = { answer: { ideas: ["Juggle socks."] } };
  expect(await ana.get("/api/ai/content-ideas")).toMatchObject({ ideas: ["Juggle socks."], source: "model" });
  model.next = { answer: { ideas: [] } };
  expect((await ana.get("/api/ai/content-ideas")).ideas).toHaveLength(5);
});

test("half-given settings are refused, and the doctor tries the model", async () => {
  expect(() => parseSettings({ AI_API_KEY: "key-1" }, { demo: false })).toThrow("AI_BASE_URL and AI_MODEL");
  model.next = { answer: { reply: "Hi" } };
  expect(await describeModel(site.platform.models, site.platform.settings)).toMatch(/^fake, at 127/);
  model.next = { status: 401 };
  await expect(describeModel(site.platform.models, site.platform.settings)).rejects.toThrow(
    "Failed with 401",
  );
});
