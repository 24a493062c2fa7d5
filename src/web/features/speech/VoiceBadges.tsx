import { Mic, Volume2 } from "lucide-react";
import { Badge } from "../../ui/Badge.tsx";
import { voice } from "./state.ts";

export function VoiceBadges() {
  const { isListening, isThinking, isSpeaking } = voice.use();
  return (
    <>
      {isSpeaking && (
        <Badge tone="waiting">
          <Volume2 /> Speaking
        </Badge>
      )}
      {isThinking && <Badge tone="waiting">Thinking</Badge>}
      {isListening && !isSpeaking && !isThinking && (
        <Badge tone="success">
          <Mic /> Listening
        </Badge>
      )}
    </>
  );
}
