// All of voice that loads with the page. The rest comes on first use.
import { apiQuery, queryClient } from "../../lib/queries.ts";
import { createStore } from "../../lib/store.ts";

export interface VoiceState {
  isListening: boolean;
  isThinking: boolean;
  isSpeaking: boolean;
  /** The browser's own recogniser has failed, so the site listens in its place. */
  isHandedOver: boolean;
  transcript: string;
  /** From 0 to 1. Null for typed text, and where the browser gives none. */
  confidence: number | null;
  /** The last thing said to the user, for those who can't hear it. */
  reply: string;
  /** The newest first. */
  recent: string[];
  /** The vote that waits for a "yes". */
  asked: { key: string; side: "left" | "right" } | null;
}

export const NO_CONVERSATION = { transcript: "", confidence: null, reply: "", recent: [], asked: null };

export const voice = createStore<VoiceState>({
  isListening: false,
  isThinking: false,
  isSpeaking: false,
  isHandedOver: false,
  ...NO_CONVERSATION,
});

export const updateVoice = (change: Partial<VoiceState>) => voice.set({ ...voice.get(), ...change });

/** The full panel, under the top bar. */
export const isVoicePanelOpen = createStore(false);

export const speakerId = () => queryClient.getQueryData(apiQuery("GET /api/me").queryKey)?.id;

export const canSpeak = () => Boolean(window.speechSynthesis);

export const canRecognise = () => Boolean(window.SpeechRecognition ?? window.webkitSpeechRecognition);

/** Whether the site has a speech model that can listen in the browser's place. */
export const canSiteHear = () =>
  Boolean(
    queryClient.getQueryData(apiQuery("GET /api/site").queryKey)?.models.speech && navigator.mediaDevices,
  );

export const isVoiceSupported = () => (canRecognise() && canSpeak()) || canSiteHear();
