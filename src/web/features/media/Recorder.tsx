import { clsx } from "clsx";
import { Circle, Square, SwitchCamera } from "lucide-react";
import { useCallback, useState } from "react";
import { t } from "../../../contract/words.ts";
import { formatCountdown, formatDuration } from "../../lib/format.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { ErrorPanel } from "../../ui/States.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { type Facing, useCapture } from "./use-capture.ts";
import { useRecording } from "./use-recording.ts";

const BUTTON_LABELS = { idle: t("Start recording"), counting: t("Cancel"), recording: t("Stop and use it") };

interface RecorderProps {
  kind: "video" | "audio";
  maxSeconds: number;
  onRecorded(file: File): void;
  onClose(): void;
}

export function Recorder({ kind, maxSeconds, onRecorded, onClose }: RecorderProps) {
  const [facing, setFacing] = useState<Facing>("user");
  const [attempt, setAttempt] = useState(0);
  const { stream, fault } = useCapture(kind, facing, attempt);
  const { phase, seconds, countdown, start, stop } = useRecording(stream, maxSeconds, (file) => {
    onRecorded(file);
    onClose();
  });
  const showStream = useCallback(
    (video: HTMLVideoElement | null) => {
      if (video) video.srcObject = stream ?? null;
    },
    [stream],
  );

  return (
    <Dialog
      stage
      title={t("Record")}
      description={t("It stops by itself at {duration}.", { duration: formatDuration(maxSeconds) })}
      holdsWork={phase !== "idle"}
      onClose={onClose}
    >
      <div
        className={clsx(
          "relative grid place-items-center overflow-hidden rounded-thumb bg-surface",
          kind === "video" ? "h-[52dvh]" : "h-48",
        )}
      >
        {kind === "video" ? (
          // A front camera shows as a mirror, as people expect. The recording is not mirrored.
          <video
            ref={showStream}
            aria-label={t("Camera")}
            autoPlay
            muted
            playsInline
            className={clsx("absolute inset-0 size-full", facing === "user" && "-scale-x-100")}
          />
        ) : (
          <Sticker name="microphone" className="absolute w-24" />
        )}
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
      <div className="flex gap-2">
        <Button className="flex-1" disabled={!stream} onClick={phase === "idle" ? start : stop}>
          {phase === "idle" ? (
            <Circle className="fill-live text-live" />
          ) : (
            <Square className="fill-current" />
          )}
          {BUTTON_LABELS[phase]}
        </Button>
        {kind === "video" && (
          <IconButton
            icon={SwitchCamera}
            label={t("Switch camera")}
            disabled={phase !== "idle"}
            onClick={() => setFacing(facing === "user" ? "environment" : "user")}
          />
        )}
      </div>
    </Dialog>
  );
}
