import { Circle, Square } from "lucide-react";
import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { formatCountdown, formatDuration } from "../../lib/format.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { ErrorPanel } from "../../ui/States.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { useCapture } from "./use-capture.ts";
import { useRecording } from "./use-recording.ts";

const BUTTON_LABELS = { idle: t("Start recording"), counting: t("Cancel"), recording: t("Stop and use it") };

interface AudioRecorderProps {
  maxSeconds: number;
  onRecorded(file: File): void;
  onClose(): void;
}

export function AudioRecorder({ maxSeconds, onRecorded, onClose }: AudioRecorderProps) {
  const [attempt, setAttempt] = useState(0);
  const { stream, fault } = useCapture(null, attempt);
  const { phase, seconds, countdown, start, stop } = useRecording(stream, maxSeconds, (file) => {
    onRecorded(file);
    onClose();
  });

  return (
    <Dialog
      stage
      title={t("Record")}
      description={t("It stops by itself at {duration}.", { duration: formatDuration(maxSeconds) })}
      holdsWork={phase !== "idle"}
      onClose={onClose}
    >
      <div className="relative grid h-48 place-items-center overflow-hidden rounded-thumb bg-surface">
        <Sticker name="microphone" className="absolute w-24" />
        <div role="status" className="relative">
          {!stream && !fault && <Badge tone="scrim">{t("Waiting for your permission...")}</Badge>}
          {phase === "counting" && (
            <span className="display grid size-28 place-items-center rounded-full bg-ink/75 text-d4">
              {countdown}
            </span>
          )}
          {phase === "recording" && <span className="sr-only">{t("Recording")}</span>}
        </div>
        {phase === "recording" && (
          <div role="timer" className="absolute top-3 left-3">
            <Badge tone="scrim">
              <Circle className="fill-live text-live" /> {formatCountdown(seconds)} /{" "}
              {formatCountdown(maxSeconds)}
            </Badge>
          </div>
        )}
      </div>
      {fault && <ErrorPanel message={fault} onRetry={() => setAttempt(attempt + 1)} />}
      <Button disabled={!stream} onClick={phase === "idle" ? start : stop}>
        {phase === "idle" ? <Circle className="fill-live text-live" /> : <Square className="fill-current" />}
        {BUTTON_LABELS[phase]}
      </Button>
    </Dialog>
  );
}
