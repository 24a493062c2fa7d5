import { msg } from "../../../contract/words.ts";
import { unavailable } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { SpeechProvider } from "./providers.ts";

const CACHE_BYTES = 16_000_000;
const VOICE_LIST_MS = 60 * 60 * 1000;

export type Speak = (userId: number, text: string, wantedVoice?: string) => Promise<Buffer>;

/** The assistant says the same few things all day, so each is bought once. */
export function createSpeaker({ caches, limits, log }: Platform, provider: SpeechProvider): Speak {
  const voiceList = caches.create<"all", string[]>("query", msg("Voices"), {
    max: 1,
    ttl: VOICE_LIST_MS,
    fetchMethod: () => provider.voices(),
  });
  const spoken = caches.create<string, Buffer, { text: string; voice: string }>("static", msg("Speech"), {
    maxSize: CACHE_BYTES,
    sizeCalculation: (audio, key) => audio.length + key.length,
    fetchMethod: (_key, _stale, { context }) => provider.speak(context.text, context.voice),
  });

  function fail(err: unknown): never {
    log.warn({ err }, "the speech provider failed");
    throw unavailable("speech_failed", msg("The site's voice isn't answering."));
  }

  return async (userId, text, wantedVoice) => {
    const voices = await voiceList.obtain("all").catch(fail);
    const voice = voices.find((id) => id === wantedVoice) ?? voices[0] ?? fail("its account has no voices");
    const key = `${voice} ${text}`;
    if (!spoken.has(key)) await limits.spend("speech", `user:${userId}`);
    return spoken.obtain(key, { text, voice }).catch(fail);
  };
}
