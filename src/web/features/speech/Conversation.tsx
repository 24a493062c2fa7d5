import { t } from "../../../contract/words.ts";
import { Button } from "../../ui/Button.tsx";
import { voice } from "./state.ts";
import { useAssistant } from "./use-assistant.ts";

/** The last phrase and its answer. */
export function Conversation() {
  const { isListening, isSpeaking, transcript, confidence, reply, asked } = voice.use();
  const assistant = useAssistant();
  const answer = async (word: string) => (await assistant())?.type(word);
  if (!isListening && !transcript && !reply) return null;

  return (
    <div className="flex flex-col gap-2 rounded-thumb bg-back p-3 wrap-anywhere">
      {(isListening || transcript) && (
        <div className="flex items-baseline justify-between gap-3">
          <bdi className={transcript ? "font-bold" : "text-muted"}>{transcript || t("Say something...")}</bdi>
          {confidence !== null && (
            <span className="shrink-0 text-xs text-muted tabular-nums">
              {t("Confidence: {confidence}%", { confidence: Math.round(confidence * 100) })}
            </span>
          )}
        </div>
      )}
      {reply && <p className="user-text">{reply}</p>}
      <div className="flex gap-2 empty:hidden">
        {asked && (
          <>
            <Button small onClick={() => answer("yes")}>
              {t("Yes, vote")}
            </Button>
            <Button small variant="soft" onClick={() => answer("no")}>
              {t("No")}
            </Button>
          </>
        )}
        {isSpeaking && !asked && (
          <Button small variant="soft" onClick={async () => (await assistant())?.hush()}>
            {t("Stop speaking")}
          </Button>
        )}
      </div>
    </div>
  );
}
