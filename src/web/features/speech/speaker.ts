// Says a text aloud: in the site's cloud voice where there is one, and otherwise in the browser's.
import { SPEECH_LIMITS } from "../../../contract/speech.ts";
import { succeeded, urlOf } from "../../lib/api.ts";
import { apiQuery, queryClient } from "../../lib/queries.ts";
import { withTimeLimit } from "../../lib/time-limit.ts";
import { routeToOutput } from "../../player/output.ts";
import { canSpeak } from "./state.ts";
import { LANGUAGE } from "./wording.ts";

const CLOUD_TIMEOUT_MS = 8_000;
const DELIVERY = { rate: 0.95, pitch: 1.1, volume: 0.9, lang: LANGUAGE };
/** Voices state no gender or quality, so their names are all there is to go by. */
const PREFERRED_VOICE = /female|natural|samantha|zira|aria|jenny|google us english/i;

/** Far longer than saying it takes. Browsers sometimes never report the end, and listening waits for that. */
const patienceFor = (text: string) => 5_000 + text.length * 150;

/** Resolves when `play` calls back, the signal aborts or patience runs out. */
function untilDone(text: string, signal: AbortSignal, play: (done: () => void, fail: () => void) => void) {
  return new Promise<void>((resolve, reject) => {
    setTimeout(resolve, patienceFor(text));
    signal.addEventListener("abort", () => resolve());
    play(resolve, () => reject(new Error("The audio can't be played")));
  });
}

function hasCloudVoice(): boolean {
  const site = queryClient.getQueryData(apiQuery("GET /api/site").queryKey);
  return Boolean(site?.speech && queryClient.getQueryData(apiQuery("GET /api/me").queryKey));
}

async function speakFromCloud(text: string, signal: AbortSignal): Promise<void> {
  const response = await fetch(urlOf("POST /api/ai/tts"), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ text }),
    signal: withTimeLimit(signal, CLOUD_TIMEOUT_MS),
  });
  await succeeded(response);
  const audio = new Audio(URL.createObjectURL(await response.blob()));
  audio.volume = DELIVERY.volume;
  try {
    await routeToOutput(audio);
    signal.throwIfAborted();
    await untilDone(text, signal, (done, fail) => {
      audio.onended = done;
      audio.onerror = fail;
      audio.play().catch(fail);
    });
  } finally {
    audio.pause();
    URL.revokeObjectURL(audio.src);
  }
}

function preferredVoice(): SpeechSynthesisVoice | null {
  const fitting = speechSynthesis.getVoices().filter(({ lang }) => lang.startsWith(LANGUAGE.slice(0, 2)));
  return fitting.find(({ name }) => PREFERRED_VOICE.test(name)) ?? null;
}

/** A sentence at a time, because Chrome cuts long utterances short. */
async function speakInBrowser(text: string, signal: AbortSignal): Promise<void> {
  const silence = () => speechSynthesis.cancel();
  signal.addEventListener("abort", silence);
  for (const sentence of text.split(/(?<=[.!?])\s+/)) {
    if (signal.aborted) return;
    const utterance = new SpeechSynthesisUtterance(sentence);
    Object.assign(utterance, DELIVERY, { voice: preferredVoice() });
    await untilDone(sentence, signal, (done) => {
      utterance.onend = done;
      utterance.onerror = done;
      speechSynthesis.speak(utterance);
    });
  }
  // If patience ran out, it must not start talking once the microphone is open again.
  if (!signal.aborted) silence();
}

/** Resolves once it is quiet again. It never fails, since the panel shows the same words. */
export async function speak(text: string, signal: AbortSignal): Promise<void> {
  if (hasCloudVoice() && text.length <= SPEECH_LIMITS.textLength) {
    try {
      return await speakFromCloud(text, signal);
    } catch {
      // The browser's voice takes over.
    }
  }
  if (canSpeak()) await speakInBrowser(text, signal);
}

/** Browsers load their voices only once asked. */
export function loadVoices(): void {
  if (canSpeak()) speechSynthesis.getVoices();
}
