import { clsx } from "clsx";
import { AudioLines, ChevronDown, ChevronUp, Mic, MicOff, Square, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "../../../contract/words.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { CommandLists } from "./CommandLists.tsx";
import { Conversation } from "./Conversation.tsx";
import { canRecognise, canSpeak, isVoiceSupported, voice } from "./state.ts";
import { TypedCommand } from "./TypedCommand.tsx";
import { useAssistant } from "./use-assistant.ts";
import { VoiceBadges } from "./VoiceBadges.tsx";
import { HELP, INTRODUCTION } from "./wording.ts";

function ListenButton() {
  const { isListening } = voice.use();
  const assistant = useAssistant();
  if (!isVoiceSupported()) return <MicOff className="m-2 text-xl text-muted" />;
  return (
    <IconButton
      icon={isListening ? Square : Mic}
      label={isListening ? t("Stop Listening") : t("Start Listening")}
      variant={isListening ? "danger" : "solid"}
      className="size-12!"
      onClick={async () => (await assistant())?.toggle()}
    />
  );
}

function SayButton({ text, children }: { text: string; children: ReactNode }) {
  const assistant = useAssistant();
  return (
    <Button
      variant="soft"
      small
      className="bg-back! px-3!"
      onClick={async () => (await assistant())?.say(text)}
    >
      {children}
    </Button>
  );
}

/** The full assistant, on Home and under the top bar. Both show the same conversation. */
export function VoicePanel({ onClose }: { onClose?(): void }) {
  const { isListening, isThinking, isSpeaking, isHandedOver } = voice.use();
  const [isExpanded, setExpanded] = useState(false);
  const isActive = isListening || isThinking || isSpeaking;
  const isSupported = isVoiceSupported();

  return (
    <div className="flex flex-col gap-3 rounded-card bg-surface p-4">
      <div className="flex items-center gap-3">
        <ListenButton />
        <div className="me-auto flex min-w-0 flex-col items-start">
          <h2 className="text-lg font-extrabold">{t("Voice assistant")}</h2>
          {isActive ? <VoiceBadges /> : <p className="text-sm text-muted">{t("Try “go to battles”")}</p>}
        </div>
        {onClose ? (
          <IconButton icon={X} label={t("Close voice panel")} small onClick={onClose} />
        ) : (
          <AudioLines className={clsx("text-d2", isActive && "animate-pulse")} />
        )}
      </div>
      {!isSupported && <p className="text-sm">{t("Voice features are not supported in your browser")}</p>}
      <Conversation />
      {(onClose || isExpanded || !isSupported) && <TypedCommand />}
      <div className="flex items-center gap-1.5">
        <SayButton text={HELP}>{t("Voice help")}</SayButton>
        {canSpeak() && <SayButton text={INTRODUCTION}>{t("Test voice")}</SayButton>}
        <IconButton
          icon={isExpanded ? ChevronUp : ChevronDown}
          label={t("Commands")}
          aria-expanded={isExpanded}
          small
          className="ms-auto"
          onClick={() => setExpanded(!isExpanded)}
        />
      </div>
      {isExpanded && <CommandLists />}
      {isSupported && (
        <p className="text-xs text-muted">
          {canRecognise() && !isHandedOver
            ? t("While listening, your browser may send your speech to its maker.")
            : t("While listening, what you say is sent to this site to be recognised. It is not kept.")}
        </p>
      )}
    </div>
  );
}
