import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach, expect, test } from "vitest";
import { BUDGETS } from "../../../contract/budgets.ts";
import { parseSettings } from "../../platform/settings.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { speechProvider } from "./providers.ts";

let calls = [];
let fault = null;

const service = createServer(async (request, reply) => {
  const { url, headers } = request;
  if (url === "/v2/voices") {
    const voices = [{ voice_id: "first" }, { voice_id: "second" }];
    return reply.setHeader("content-type", "application/json").end(JSON.stringify({ voices }));
  }
  calls.push({
    url,
    key: headers["xi-api-key"] ?? headers.authorization,
    ...JSON.parse(await text(request)),
  });
  if (fault) return fault(reply);
  reply.setHeader("content-type", "audio/mpeg").end(`sound ${calls.length}`);
}).listen(0, "127.0.0.1");
await once(service, "listening");
afterAll(() => service.close());
beforeEach(() => {
  calls = [];
  fault = null;
});

const TTS_BASE_URL = `http://127.0.0.1:${service.address().port}`;
const site = useSite({
  env: { TTS_PROVIDER: "elevenlabs", TTS_BASE_URL, TTS_API_KEY: "key", LOG_LEVEL: "silent" },
});

test("a text is bought once for each voice, and an unknown voice is the account's first", async () => {
  const [ana, ben] = await site.users(2);
  const say = async (user, voice) => String(await user.post("/api/ai/tts", { text: "Hello", ...voice }));
  expect(await Promise.all([say(ana), say(ben, { voiceId: "../default" })])).toEqual(["sound 1", "sound 1"]);
  expect(await say(ana, { voice: "second" })).toBe("sound 2");
  expect(calls).toMatchObject([
    { url: expect.stringContaining("/v1/text-to-speech/first?"), key: "key", text: "Hello" },
    { url: expect.stringContaining("/v1/text-to-speech/second?") },
  ]);
  expect(await refusal(site.guest().send("POST", "/api/ai/tts", { text: "Hello" }))).toBe("401 signed_out");
});

test.each([
  ["a 429", (reply) => reply.writeHead(429).end("system_busy")],
  ["a page in place of sound", (reply) => reply.setHeader("content-type", "text/html").end("<p>Log in")],
  ["a dropped connection", (reply) => reply.destroy()],
  ["too much", (reply) => reply.setHeader("content-type", "audio/mpeg").end(Buffer.alloc(3_000_000))],
])("%s is refused with 503, and is not remembered", async (name, respond) => {
  const ana = await site.user();
  fault = respond;
  expect(await refusal(ana.send("POST", "/api/ai/tts", { text: name }))).toBe("503 speech_failed");
  fault = null;
  expect(String(await ana.post("/api/ai/tts", { text: name }))).toBe("sound 2");
});

test("past the day's budget, only what was said before is spoken", async () => {
  const ana = await site.user();
  await ana.post("/api/ai/tts", { text: "Old" });
  for (let n = 1; n < BUDGETS.speech.points; n++)
    await site.platform.limits.spend("speech", `user:${ana.id}`);
  expect(await refusal(ana.send("POST", "/api/ai/tts", { text: "New" }))).toBe("429 too_fast");
  expect(String(await ana.post("/api/ai/tts", { text: "Old" }))).toBe("sound 1");
});

test("an OpenAI-compatible server is asked in its own form, and needs a voice to be named", async () => {
  const env = { TTS_PROVIDER: "openai", TTS_BASE_URL: `${TTS_BASE_URL}/v1/`, TTS_API_KEY: "key" };
  expect(() => parseSettings(env, { demo: false })).toThrow("TTS_VOICE");
  await speechProvider(parseSettings({ ...env, TTS_VOICE: "warm" }, { demo: false })).speak("Hello", "warm");
  expect(calls).toMatchObject([
    { url: "/v1/audio/speech", key: "Bearer key", input: "Hello", voice: "warm" },
  ]);
});
