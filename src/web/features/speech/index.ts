export { LazyVoicePanel } from "./lazy.ts";
export { isVoicePanelOpen } from "./state.ts";
export { VoiceButton } from "./VoiceButton.tsx";
