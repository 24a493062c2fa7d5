// Takes turns with the user. The microphone is closed from a phrase until its answer has died away,
// so the assistant never hears itself. It lives outside React, and so outlasts every page.
import { toast } from "../../lib/toast.ts";
import { createListener } from "./listener.ts";
import { excuseFor, type Navigate, respond } from "./respond.ts";
import { createSiteListener } from "./site-listener.ts";
import { loadVoices, speak } from "./speaker.ts";
import { canRecognise, canSiteHear, isVoicePanelOpen, updateVoice, voice } from "./state.ts";
import { PERMISSION_NEEDED, whyStopped } from "./wording.ts";

const RECENT_CONFIDENCE = 0.7;
const RECENT_COUNT = 5;
const ECHO_MS = 400;
const NO_SERVICE = ["network", "service-not-allowed", "language-not-supported"];
const PERMISSION_ERRORS = ["not-allowed", "service-not-allowed"];

function onGiveUp(cause: string, reason = whyStopped(cause)): void {
  const isDenied = PERMISSION_ERRORS.includes(cause);
  updateVoice({ isListening: false, reply: isDenied ? PERMISSION_NEEDED.description : reason });
  if (isDenied) toast({ ...PERMISSION_NEEDED, destructive: true });
  else if (cause === "silence") toast({ title: reason });
  else isVoicePanelOpen.set(true);
}

function noteHeard(phrase: string, confidence: number | null): void {
  const { recent } = voice.get();
  const isSure = confidence === null || confidence > RECENT_CONFIDENCE;
  updateVoice({
    transcript: phrase,
    confidence: confidence || null,
    recent: isSure ? [phrase, ...recent.filter((old) => old !== phrase)].slice(0, RECENT_COUNT) : recent,
  });
}

function createAssistant(navigate: Navigate) {
  loadVoices();
  let turn = new AbortController();
  const events = {
    onWords: (transcript: string) => updateVoice({ transcript, confidence: null }),
    onPhrase: hear,
    onGiveUp,
  };
  let listener = canRecognise()
    ? createListener({ ...events, onGiveUp: handOver })
    : createSiteListener(events);

  /** Some browsers have a recogniser with no service behind it. */
  function handOver(cause: string): void {
    if (NO_SERVICE.includes(cause) && canSiteHear()) {
      // The panel says where speech goes, and that has changed.
      updateVoice({ isHandedOver: true });
      isVoicePanelOpen.set(true);
      listener = createSiteListener(events);
      listener.open();
    } else onGiveUp(cause);
  }

  /** Cuts short whatever was being heard, thought or said. */
  function newTurn(): AbortSignal {
    listener.close();
    turn.abort();
    turn = new AbortController();
    updateVoice({ isThinking: false, isSpeaking: false });
    return turn.signal;
  }

  function listenAfterEcho(signal: AbortSignal): void {
    setTimeout(() => !signal.aborted && voice.get().isListening && listener.open(), ECHO_MS);
  }

  async function say(reply: string, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    updateVoice({ reply, isThinking: false, isSpeaking: true });
    await speak(reply, signal);
    if (signal.aborted) return;
    updateVoice({ isSpeaking: false });
    listenAfterEcho(signal);
  }

  /** Resolves to whether the phrase got its answer. Typed text has no confidence. */
  async function hear(phrase: string, confidence: number | null): Promise<boolean> {
    const signal = newTurn();
    noteHeard(phrase, confidence);
    updateVoice({ reply: "", isThinking: true });
    try {
      say(await respond(phrase, navigate, signal), signal);
      return true;
    } catch (error) {
      say(excuseFor(error), signal);
      return false;
    }
  }

  function start(): void {
    const wasSpeaking = voice.get().isSpeaking;
    const signal = newTurn();
    updateVoice({
      isListening: true,
      transcript: "",
      confidence: null,
      reply: voice.get().asked ? voice.get().reply : "",
    });
    if (wasSpeaking) listenAfterEcho(signal);
    else listener.open();
  }

  function stop(): void {
    newTurn();
    updateVoice({ isListening: false, asked: null });
  }

  return {
    stop,
    toggle: () => (voice.get().isListening ? stop() : start()),
    type: (phrase: string) => hear(phrase, null),
    say(text: string) {
      updateVoice({ asked: null });
      return say(text, newTurn());
    },
    hush: () => listenAfterEcho(newTurn()),
  };
}

export type Assistant = ReturnType<typeof createAssistant>;

let assistant: Assistant | undefined;

export function theAssistant(navigate: Navigate): Assistant {
  assistant ??= createAssistant(navigate);
  return assistant;
}
