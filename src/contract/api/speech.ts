import { z } from "zod";
import { SPEECH_LIMITS } from "../speech.ts";
import { t } from "../words.ts";
import type { Calls } from "./call.ts";
import { idParams, paragraphs } from "./fields.ts";
import { languageCode, mediaSchema } from "./media.ts";

const voice = z
  .string()
  .max(200)
  .optional()
  .meta({ description: "One of the site's voices. Any other name gets its default." });

export const speechCalls = {
  "POST /api/ai/tts": {
    summary: "Speak a text. 503 means that the client should speak it itself",
    access: "user",
    body: z.object({
      text: paragraphs(SPEECH_LIMITS.textLength).min(1, { error: () => t("Give a text to speak.") }),
      voiceId: voice,
      voice,
    }),
    produces: "audio/mpeg",
    invalidates: [],
  },
  "POST /api/ai/hear": {
    summary:
      "Turn a few seconds of speech, in your language, into text. It is not kept. 503 with no speech model",
    access: "user",
    budget: "hearing",
    // not-text: for OpenAPI
    consumes: "multipart/form-data, with the recording in the field `file`",
    reply: z.object({ text: z.string().meta({ description: "Empty if nobody spoke." }) }),
    invalidates: [],
  },
  "POST /api/media/:id/transcription": {
    summary:
      "Have your upload's speech made into captions, which later join its `captions`. 503 with no speech model",
    access: "user",
    budget: "upload",
    params: idParams,
    body: z.object({
      language: languageCode.optional().meta({ description: "By default, it is detected." }),
    }),
    reply: mediaSchema,
    invalidates: ["media:id"],
  },
} satisfies Calls;
