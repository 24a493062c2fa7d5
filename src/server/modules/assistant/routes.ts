import { PassThrough } from "node:stream";
import type { FastifyReply } from "fastify";
import { STREAM_TYPE, type StreamLine } from "../../../contract/assistant.ts";
import { msg } from "../../../contract/words.ts";
import { notFound } from "../../platform/errors.ts";
import { type Api, whenGone } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { answerChat } from "./chat/answer.ts";
import { generate, generateIdeas } from "./generate.ts";
import { listContents, listGuide } from "./guide/pages.ts";
import type { Asking } from "./model/ask.ts";

/** Well within the minute that proxies wait for a silent reply. */
const KEEP_OPEN_MS = 10_000;

interface Call {
  viewer: Viewer | null;
  reply: FastifyReply;
}

export function assistantRoutes(api: Api, platform: Platform): void {
  const askingOf = ({ viewer, reply }: Call): Asking => ({ platform, viewer, signal: whenGone(reply) });

  /** The reply begins only once there is something to say, so that a refusal before that keeps its status. */
  function streamed<Answer>(call: Call, answer: (asking: Asking) => Promise<Answer>): Promise<PassThrough> {
    const lines = new PassThrough();
    return new Promise((begin, refuse) => {
      let hasBegun = false;
      function send(line?: StreamLine<Answer>): void {
        if (!hasBegun) call.reply.type(STREAM_TYPE).header("x-accel-buffering", "no");
        hasBegun = true;
        begin(lines);
        lines.write(`${line ? JSON.stringify(line) : ""}\n`);
      }
      const keepOpen = setInterval(send, KEEP_OPEN_MS);
      answer({ ...askingOf(call), onPartial: (partial) => send({ partial }) })
        .then((whole) => send({ answer: whole }))
        .catch((err) => (hasBegun ? platform.log.error({ err }, "an answer broke off") : refuse(err)))
        .finally(() => {
          clearInterval(keepOpen);
          lines.end();
        });
    });
  }

  api.handle("POST /api/ai/generate", (call) => generate(askingOf(call), call.body));
  api.handle("POST /api/ai/generate/stream", (call) =>
    streamed(call, (asking) => generate(asking, call.body)),
  );
  api.handle("GET /api/ai/content-ideas", (call) => generateIdeas(askingOf(call), call.query));
  api.handle("POST /api/ai/content-ideas/stream", (call) =>
    streamed(call, (asking) => generateIdeas(asking, call.body)),
  );
  api.handle("POST /api/ai/chat", (call) => answerChat(askingOf(call), call.body));
  api.handle("POST /api/ai/chat/stream", (call) => streamed(call, (asking) => answerChat(asking, call.body)));

  api.handle("GET /api/guide", async () => listContents(platform.site.settings.features));
  api.handle("GET /api/guide/:slug", async ({ params }) => {
    const page = listGuide().find(({ slug }) => slug === params.slug);
    if (!page) throw notFound(msg("The guide has no such page."));
    return page;
  });
}
