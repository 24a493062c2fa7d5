// The two ways of asking a service for speech. Each gives MP3.
import { z } from "zod";
import type { Settings } from "../../platform/settings.ts";

const TIMEOUT_MS = 8_000;
const MAX_REPLY_BYTES = 2_000_000;

export interface SpeechProvider {
  /** The voices that may be asked for, the default first. */
  voices(): Promise<string[]>;
  speak(text: string, voice: string): Promise<Buffer>;
}

/** A GET, or with a body a POST. `type` is how the reply's media type must begin. */
async function call(url: string, headers: Record<string, string>, type: string, body?: object) {
  const reply = await fetch(url, {
    headers: { ...headers, "content-type": "application/json" },
    // A redirect would take the key along.
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of reply.body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new Error("its reply was too large");
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (!reply.ok) throw new Error(`it answered ${reply.status}: ${bytes.subarray(0, 200)}`);
  if (size === 0 || !reply.headers.get("content-type")?.startsWith(type))
    throw new Error(`its reply was not ${type}`);
  return bytes;
}

const baseOf = ({ TTS_BASE_URL }: Settings, usual: string) => (TTS_BASE_URL ?? usual).replace(/\/$/, "");

const voiceList = z.object({ voices: z.array(z.object({ voice_id: z.string() })) });

function elevenLabs(settings: Settings): SpeechProvider {
  const { TTS_API_KEY = "", TTS_MODEL = "eleven_flash_v2_5", TTS_VOICE } = settings;
  const base = baseOf(settings, "https://api.elevenlabs.io");
  const headers = { "xi-api-key": TTS_API_KEY };
  return {
    async voices() {
      if (TTS_VOICE) return TTS_VOICE;
      const list = await call(`${base}/v2/voices`, headers, "application/json");
      return voiceList.parse(JSON.parse(String(list))).voices.map(({ voice_id }) => voice_id);
    },
    speak(text, voice) {
      const url = `${base}/v1/text-to-speech/${encodeURIComponent(voice)}?output_format=mp3_22050_32`;
      return call(url, headers, "audio", { text, model_id: TTS_MODEL });
    },
  };
}

function openAiCompatible(settings: Settings): SpeechProvider {
  const { TTS_API_KEY, TTS_MODEL = "tts-1", TTS_VOICE = [] } = settings;
  const url = `${baseOf(settings, "https://api.openai.com/v1")}/audio/speech`;
  const headers: Record<string, string> = TTS_API_KEY ? { authorization: `Bearer ${TTS_API_KEY}` } : {};
  return {
    voices: async () => TTS_VOICE,
    speak: (input, voice) =>
      call(url, headers, "audio", { model: TTS_MODEL, input, voice, response_format: "mp3" }),
  };
}

const PROVIDERS = { elevenlabs: elevenLabs, openai: openAiCompatible };

export const speechProvider = (settings: Settings): SpeechProvider | null =>
  settings.TTS_PROVIDER ? PROVIDERS[settings.TTS_PROVIDER](settings) : null;
