import { Mic, Volume2 } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { Badge } from "../../ui/Badge.tsx";
import { voice } from "./state.ts";

export function VoiceBadges() {
  const { isListening, isThinking, isSpeaking } = voice.use();
  return (
    <>
      {isSpeaking && (
        <Badge tone="waiting">
          <Volume2 /> {t("Speaking")}
        </Badge>
      )}
      {isThinking && <Badge tone="waiting">{t("Thinking")}</Badge>}
      {isListening && !isSpeaking && !isThinking && (
        <Badge tone="success">
          <Mic /> {t("Listening")}
        </Badge>
      )}
    </>
  );
}
