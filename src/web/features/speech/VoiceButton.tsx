import { Mic } from "lucide-react";
import { useEffect } from "react";
import { t } from "../../../contract/words.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { createSavedStore } from "../../lib/store.ts";
import { IconButton } from "../../ui/Button.tsx";
import { useMe } from "../accounts/index.ts";
import { isVoicePanelOpen, isVoiceSupported, NO_CONVERSATION, updateVoice, voice } from "./state.ts";
import { useAssistant } from "./use-assistant.ts";

const VoiceDock = lazyNamed("VoiceDock", () => import("./VoiceDock.tsx"));

/** The first press also opens the panel, which says where speech goes. */
const hasSeenPanel = createSavedStore("voice-introduced", false);

/** The compact assistant, for the top bar. */
export function VoiceButton() {
  const { isListening, isSpeaking, isThinking, reply } = voice.use();
  const isOpen = isVoicePanelOpen.use();
  const assistant = useAssistant();
  const userId = useMe()?.id;

  // What one person asked is not for the next who signs in.
  useEffect(() => (userId ? () => updateVoice(NO_CONVERSATION) : undefined), [userId]);

  // A page with no top bar couldn't show that the microphone is on.
  useEffect(
    () => () => {
      if (voice.get().isListening) assistant().then((loaded) => loaded?.stop());
    },
    [assistant],
  );

  async function onPress() {
    if (!isVoiceSupported()) return isVoicePanelOpen.set(!isOpen);
    if (!hasSeenPanel.get() && !isListening) isVoicePanelOpen.set(true);
    hasSeenPanel.set(true);
    (await assistant())?.toggle();
  }

  return (
    <>
      <IconButton
        icon={Mic}
        label={t("Voice assistant")}
        aria-pressed={isListening}
        variant={isListening ? "solid" : "plain"}
        onClick={onPress}
      />
      <p aria-live="polite" className="sr-only">
        {reply}
      </p>
      {(isOpen || isListening || isSpeaking || isThinking) && <VoiceDock />}
    </>
  );
}
