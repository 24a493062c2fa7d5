// Listens where the browser has no recogniser: it records until a phrase has ended, and has the site hear that.
import { SPEECH_LIMITS } from "../../../contract/speech.ts";
import { ApiError, type Reply, urlOf } from "../../lib/api.ts";
import { succeeded } from "../../lib/http.ts";
import { withTimeLimit } from "../../lib/time-limit.ts";
import { release } from "../media/index.ts";
import type { ListenerEvents } from "./listener.ts";
import { speakerId, updateVoice } from "./state.ts";

const TICK_MS = 50;
/** Of full scale. Browsers level a voice to about ten times this. */
const SPOKEN_LEVEL = 0.015;
const PAUSE_MS = 800;
/** With nothing said, a recording starts afresh, so that only the phrase is ever sent. */
const QUIET_MS = 4_000;
const MOST_QUIET_TURNS = 20;
const HEARING_LIMIT_MS = 60_000;
const DEVICE_FAULTS: Record<string, string> = {
  NotAllowedError: "not-allowed",
  NotFoundError: "audio-capture",
  NotReadableError: "audio-capture",
  // What a recorder says once its microphone has been unplugged.
  NotSupportedError: "audio-capture",
};

/** Resolves to a recording of one phrase, or to null after a while with none. */
function recordPhrase(stream: MediaStream, meter: AnalyserNode, signal: AbortSignal): Promise<Blob | null> {
  const recorder = new MediaRecorder(stream);
  const samples = new Float32Array(meter.fftSize);
  const began = performance.now();
  let spokeAt: number | undefined;
  const watch = setInterval(() => {
    meter.getFloatTimeDomainData(samples);
    const now = performance.now();
    if (Math.hypot(...samples) / Math.sqrt(samples.length) > SPOKEN_LEVEL) spokeAt = now;
    const isOver = spokeAt ? now - spokeAt > PAUSE_MS : now - began > QUIET_MS;
    if (isOver || signal.aborted || now - began > SPEECH_LIMITS.commandSeconds * 1000) recorder.stop();
  }, TICK_MS);
  recorder.start();
  return new Promise((resolve) => {
    recorder.ondataavailable = ({ data }) => {
      clearInterval(watch);
      resolve(spokeAt && !signal.aborted ? data : null);
    };
  });
}

async function haveHeard(recording: Blob, signal: AbortSignal): Promise<string> {
  const body = new FormData();
  body.set("file", recording);
  updateVoice({ isThinking: true });
  const request = {
    method: "POST",
    body,
    signal: withTimeLimit(signal, HEARING_LIMIT_MS),
  };
  const response = await succeeded(fetch(urlOf("POST /api/ai/hear"), request)).finally(
    () => signal.aborted || updateVoice({ isThinking: false }),
  );
  return ((await response.json()) as Reply<"POST /api/ai/hear">).text;
}

async function listen(audio: AudioContext, signal: AbortSignal): Promise<string | null> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const source = audio.createMediaStreamSource(stream);
  try {
    // A browser that held it back, for want of a tap, lets it run once the microphone is open.
    void audio.resume();
    const meter = source.connect(audio.createAnalyser()) as AnalyserNode;
    for (let turn = 0; turn < MOST_QUIET_TURNS && !signal.aborted; turn++) {
      const recording = await recordPhrase(stream, meter, signal);
      const words = recording && (await haveHeard(recording, signal));
      if (words) return words;
    }
    return null;
  } finally {
    source.disconnect();
    release(stream);
  }
}

function causeOf(error: Error): string {
  if (error instanceof ApiError) return error.status === 401 ? "signed-out" : "site";
  return DEVICE_FAULTS[error.name] ?? "site";
}

export function createSiteListener({ onPhrase, onGiveUp }: ListenerEvents) {
  let turn: AbortController | undefined;
  // One for all turns, since Safari lets only a tap start one.
  let audio: AudioContext | undefined;

  function close(): void {
    turn?.abort();
    turn = undefined;
  }

  function open(): void {
    if (turn) return;
    if (!speakerId()) {
      onGiveUp("signed-out");
      return;
    }
    turn = new AbortController();
    const { signal } = turn;
    audio ??= new AudioContext();
    const end = (tell: () => void) => {
      if (signal.aborted) return;
      close();
      tell();
    };
    listen(audio, signal).then(
      (words) => end(() => (words ? onPhrase(words.toLowerCase(), null) : onGiveUp("silence"))),
      (error) =>
        end(() =>
          onGiveUp(
            causeOf(error),
            error instanceof ApiError && error.status === 429 ? error.reason : undefined,
          ),
        ),
    );
  }

  return { open, close };
}
