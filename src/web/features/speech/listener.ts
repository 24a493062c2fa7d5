// Keeps the browser's recogniser running, though it ends by itself after silence or, on Android, each phrase.
import { LANGUAGE } from "./wording.ts";

const MAX_SILENT_RESTARTS = 20;
const RESTART_MS = 300;
/** Android marks unfinished phrases final, with no confidence. Some browsers give none even for finished ones. */
const UNSURE_WAIT_MS = 800;
const HARMLESS_ERRORS = ["no-speech", "aborted"];

export interface ListenerEvents {
  onWords(soFar: string): void;
  /** It stays closed after a phrase, so one that is sent twice is heard once. */
  onPhrase(phrase: string, confidence: number | null): void;
  /** With the browser's error code, or "silence", and the site's own words if it refused. */
  onGiveUp(cause: string, reason?: string): void;
}

export function createListener({ onWords, onPhrase, onGiveUp }: ListenerEvents) {
  let recogniser: Recogniser | undefined;
  let restartTimer: number | undefined;
  let unsureTimer: number | undefined;
  let silentRestarts = 0;

  /** Drops whatever it was still working out, too. */
  function close(): void {
    clearTimeout(restartTimer);
    clearTimeout(unsureTimer);
    silentRestarts = 0;
    if (recogniser) Object.assign(recogniser, { onresult: null, onerror: null, onend: null }).abort();
    recogniser = undefined;
  }

  function giveUp(cause: string): void {
    close();
    onGiveUp(cause);
  }

  function onResult({ results, resultIndex }: SpeechRecognitionEvent): void {
    const changed = Array.from(results).slice(resultIndex);
    const final = changed.findLast(({ isFinal }) => isFinal)?.[0];
    const words = (final?.transcript ?? changed.map((result) => result[0]?.transcript).join("")).trim();
    if (!words) return;
    silentRestarts = 0;
    clearTimeout(unsureTimer);
    onWords(words);
    if (!final) return;

    const finish = () => {
      close();
      onPhrase(words.toLowerCase(), final.confidence);
    };
    if (final.confidence > 0) finish();
    else unsureTimer = window.setTimeout(finish, UNSURE_WAIT_MS);
  }

  function onEnd(): void {
    recogniser = undefined;
    if (++silentRestarts > MAX_SILENT_RESTARTS) giveUp("silence");
    else restartTimer = window.setTimeout(open, RESTART_MS);
  }

  function open(): void {
    const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
    if (recogniser || !Recognition) return;
    recogniser = new Recognition();
    recogniser.continuous = true;
    recogniser.interimResults = true;
    recogniser.lang = LANGUAGE;
    recogniser.onresult = onResult;
    recogniser.onend = onEnd;
    recogniser.onerror = ({ error }) => HARMLESS_ERRORS.includes(error) || giveUp(error);
    try {
      recogniser.start();
    } catch (error) {
      giveUp(String(error));
    }
  }

  return { open, close };
}
