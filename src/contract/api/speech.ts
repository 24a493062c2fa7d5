import { z } from "zod";
import { SPEECH_LIMITS } from "../speech.ts";
import { t } from "../words.ts";
import type { Calls } from "./call.ts";
import { paragraphs } from "./fields.ts";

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
} satisfies Calls;
