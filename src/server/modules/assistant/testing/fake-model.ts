import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** With `until`, it stops halfway until that resolves. */
async function stream(response, { content, refusal }, finish, until) {
  const pieces = content?.match(/.{1,16}/gs) ?? [];
  const choices = [
    { delta: { refusal } },
    ...pieces.map((piece) => ({ delta: { content: piece } })),
    { delta: {}, finish_reason: finish },
  ];
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const [at, choice] of choices.entries()) {
    if (at === Math.ceil(choices.length / 2)) await until;
    response.write(`data: ${JSON.stringify({ id: "1", choices: [choice] })}\n\n`);
  }
  response.end("data: [DONE]\n\n");
}

/** An OpenAI-compatible server. Set `next` to what it should do, and read what it was sent from `requests`. */
export async function startFakeModel() {
  const fake = { next: {}, requests: [] };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    fake.requests.push({ url: request.url, headers: request.headers, body, closed: once(response, "close") });
    const { status = 200, hangs, dropsConnection, answer, content, refusal, finish = "stop" } = fake.next;
    // As OpenAI's strict mode does.
    const isBounded = /"(min|max)Length"/.test(JSON.stringify(body.response_format));
    if (isBounded) return response.writeHead(400).end("{}");
    if (hangs) return;
    if (dropsConnection) return request.socket.destroy();
    const message = {
      role: "assistant",
      content: answer ? JSON.stringify(answer) : (content ?? null),
      refusal,
    };
    if (body.stream && status === 200) return stream(response, message, finish, fake.next.until);
    const completion = { id: "1", created: 1, model: "fake", choices: [{ message, finish_reason: finish }] };
    response.writeHead(status, { "content-type": "application/json" });
    response.end(
      JSON.stringify(status === 200 ? completion : { error: { message: `Failed with ${status}` } }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return Object.assign(fake, {
    env: {
      AI_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
      AI_MODEL: "fake",
      AI_API_KEY: "key-1",
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  });
}
