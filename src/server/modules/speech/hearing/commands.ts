// Hears a voice command, for browsers that can't by themselves.
import { join } from "node:path";
import type { FastifyRequest } from "fastify";
import pLimit from "p-limit";
import { SPEECH_LIMITS } from "../../../../contract/speech.ts";
import { currentLanguage, msg } from "../../../../contract/words.ts";
import { overloaded, Refusal, unavailable } from "../../../platform/errors.ts";
import { WAITED_FOR_NICENESS } from "../../../platform/models/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { inSeconds, saveFormFile, writeSpeech } from "../../media/index.ts";
import { noSpeechModel } from "./captions.ts";
import { codeFor } from "./languages.ts";
import { hear } from "./models.ts";

const MOST_WAITING = 3;
const LIMIT_SECONDS = 45;

export function createCommandHearer({ models, storage, log }: Platform) {
  const inTurn = pLimit(1);
  return (request: FastifyRequest, gone: AbortSignal): Promise<string> =>
    storage.withScratch(async (folder) => {
      const model = models.speech;
      if (!model) throw noSpeechModel();
      const path = join(folder, "command");
      if (!(await saveFormFile(request, path, SPEECH_LIMITS.commandKilobytes * 1024)))
        throw new Refusal(413, "too_large", msg("That recording is too long for a command."));
      if (inTurn.pendingCount >= MOST_WAITING) throw overloaded();

      const language = codeFor(currentLanguage());
      const workshop = { folder, niceness: WAITED_FOR_NICENESS, endsAt: inSeconds(LIMIT_SECONDS) };
      const sound = await writeSpeech(path, SPEECH_LIMITS.commandSeconds, workshop);
      if (!sound) return "";
      const deadline = AbortSignal.timeout(LIMIT_SECONDS * 1000);
      const signal = AbortSignal.any([gone, deadline]);
      const listen = () => hear(model, { ...sound, language }, { ...workshop, signal });
      const { segments } = await inTurn(listen).catch((err) => {
        if (!gone.aborted) log.warn({ err, isOverdue: deadline.aborted }, "could not hear a command");
        throw unavailable("unavailable", msg("The site couldn't hear that just now. Try again, or type it."));
      });
      return segments.map(({ text }) => text).join(" ");
    });
}
