import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const MOST_BYTES = 25 * 1024 * 1024;

/** OpenAI's transcription call, and its refusals. Set `next` to what it hears, with `until` to hold its answer, and read `requests`. */
export async function startFakeListener() {
  const fake = { next: {}, requests: [] };
  const server = createServer(async (request, response) => {
    const answer = (status, body) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    const bytes = await buffer(request);
    if (request.url !== "/v1/audio/transcriptions") return answer(404, {});
    if (request.headers.authorization !== "Bearer key-2") return answer(401, {});
    if (bytes.length > MOST_BYTES) return answer(413, {});
    const form = Object.fromEntries(await new Response(bytes, { headers: request.headers }).formData());
    fake.requests.push(form);
    const isValid =
      /\.(flac|mp3|mp4|m4a|ogg|wav|webm)$/.test(form.file.name) && /^[a-z]{2}$/.test(form.language ?? "en");
    if (!isValid) return answer(400, {});
    const { status = 200, language = "english", segments = [], until } = fake.next;
    await until;
    const text = segments.map((segment) => segment.text).join("");
    answer(status, form.response_format === "verbose_json" ? { language, text, segments } : { text });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const env = {
    STT_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
    STT_MODEL: "fake",
    STT_API_KEY: "key-2",
  };
  return Object.assign(fake, { env, stop: () => server.close() });
}
