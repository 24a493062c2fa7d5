export { isVoicePanelOpen } from "./state.ts";
export { VoiceButton } from "./VoiceButton.tsx";
export { VoicePanel } from "./VoicePanel.tsx";
