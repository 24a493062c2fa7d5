import multipart from "@fastify/multipart";
import { msg } from "../../../contract/words.ts";
import { unavailable } from "../../platform/errors.ts";
import { whenGone } from "../../platform/http/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { captionJobs, requestCaptions } from "./hearing/captions.ts";
import { createCommandHearer } from "./hearing/commands.ts";
import { speechProvider } from "./providers.ts";
import { createSpeaker } from "./speaker.ts";

export { describeHearing } from "./hearing/models.ts";

export function speechModule(platform: Platform): Module {
  const provider = speechProvider(platform.settings);
  const speak = provider && createSpeaker(platform, provider);
  const hearCommand = createCommandHearer(platform);
  return {
    name: "speech",
    jobs: captionJobs(platform),
    routes(api) {
      api.server.register(multipart);
      api.handle("POST /api/ai/hear", async ({ request, reply }) => ({
        text: await hearCommand(request, whenGone(reply)),
      }));
      api.handle("POST /api/media/:id/transcription", ({ viewer, params, body }) =>
        requestCaptions(platform, viewer.id, params.id, body.language),
      );
      api.handle("POST /api/ai/tts", async ({ viewer, body, reply }) => {
        if (!speak) throw unavailable("speech_not_set_up", msg("This site has no voice of its own."));
        const audio = await speak(viewer.id, body.text, body.voiceId ?? body.voice);
        return reply.type("audio/mpeg").send(audio);
      });
    },
  };
}
