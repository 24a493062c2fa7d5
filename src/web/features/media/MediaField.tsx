// The one way to add a file to anything: pick or record it, watch it upload, then adjust it.

import { clsx } from "clsx";
import { Mic, Upload, Video, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MEDIA_FORMATS, MEDIA_LIMITS, type MediaKind } from "../../../contract/media.ts";
import { t } from "../../../contract/words.ts";
import { ApiError } from "../../lib/api.ts";
import { formatCountdown, formatDuration } from "../../lib/format.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { Button, buttonClass, IconButton } from "../../ui/Button.tsx";
import { ProgressBar } from "../../ui/ProgressBar.tsx";
import { ErrorPanel, Skeleton } from "../../ui/States.tsx";
import { useMe } from "../accounts/index.ts";
import { type Requirements, StoredMedia, type StoredMediaProps } from "./StoredMedia.tsx";
import { type SlotState, slotFor } from "./slots.ts";

const AudioRecorder = lazyNamed("AudioRecorder", () => import("./AudioRecorder.tsx"));

/** Extensions too, since some systems know no media type for these. The server goes by content alone. */
const ACCEPTED: Record<MediaKind, string> = {
  video: "video/*,.mp4,.mov,.avi,.webm,.mkv,.mts,.m2ts,.mpg,.mpeg,.mod,.tod,.vob,.dv,.mxf,.wmv",
  image: "image/*,.heic,.heif,.avif",
  audio: "audio/*,.mp3,.m4a,.wav,.ogg,.flac",
};

export const acceptFor = (kinds: MediaKind[]) => kinds.map((kind) => ACCEPTED[kind]).join();

const formatsOf = (kinds: MediaKind[]) => kinds.map((kind) => MEDIA_FORMATS[kind]).join(", ");

/** The server names every format that it reads, videos first, which misleads in a field that takes none. */
const reasonFor = ({ error, reason }: Extract<SlotState, { phase: "failed" }>, kinds: MediaKind[]) =>
  error instanceof ApiError && error.code === "wrong_type" && !kinds.includes("video")
    ? t("We can't read that file. Use one of: {formats}.", { formats: formatsOf(kinds) })
    : reason;

interface PickerProps extends Requirements {
  onPick(file: File): void;
  onRecord?(): void;
}

function Picker({ kinds, maxSeconds, onPick, onRecord }: PickerProps) {
  const [isRecording, setRecording] = useState(false);
  const [isDraggedOver, setDraggedOver] = useState(false);
  // Browsers lend the microphone only to pages on HTTPS or this machine.
  const canRecordAudio = kinds.includes("audio") && "mediaDevices" in navigator;
  const formats = formatsOf(kinds);
  const megabytes = MEDIA_LIMITS.uploadMegabytes;

  return (
    <div
      className={clsx(
        "relative flex flex-col items-center gap-3 rounded-thumb border-2 border-dashed p-5 text-center has-[input:focus-visible]:outline-2",
        isDraggedOver ? "border-fore bg-surface" : "border-outline",
      )}
    >
      {/* It covers the whole box, which makes that a target for dropped files too. */}
      <input
        type="file"
        aria-label={t("Choose a file")}
        accept={acceptFor(kinds)}
        className="input-overlay"
        onDragEnter={() => setDraggedOver(true)}
        onDragLeave={() => setDraggedOver(false)}
        onDrop={() => setDraggedOver(false)}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or picking the same file again would fire no change.
          target.value = "";
          if (file) onPick(file);
        }}
      />
      <div className="flex flex-wrap justify-center gap-2">
        <span aria-hidden className={buttonClass({ className: "pointer-events-none" })}>
          <Upload /> {t("Choose a file")}
        </span>
        {(onRecord || canRecordAudio) && (
          <Button variant="soft" onClick={onRecord ?? (() => setRecording(true))}>
            {onRecord ? <Video /> : <Mic />} {t("Record")}
          </Button>
        )}
      </div>
      <p className="text-sm text-muted">
        {maxSeconds
          ? t("{formats}. Up to {megabytes}MB and {duration}.", {
              formats,
              megabytes,
              duration: formatDuration(maxSeconds),
            })
          : t("{formats}. Up to {megabytes}MB.", { formats, megabytes })}
      </p>
      {isRecording && (
        <AudioRecorder
          maxSeconds={maxSeconds ?? MEDIA_LIMITS.audioSeconds}
          onRecorded={onPick}
          onClose={() => setRecording(false)}
        />
      )}
    </div>
  );
}

function Progress({
  state,
  onCancel,
}: {
  state: Extract<SlotState, { phase: "sending" }>;
  onCancel(): void;
}) {
  const { name, share, secondsLeft, isWaiting } = state;
  const percent = Math.floor(share * 100);
  return (
    <div className="callout">
      <div className="flex min-w-0 flex-1 flex-col gap-1.5">
        <bdi className="truncate font-bold">{name}</bdi>
        <ProgressBar label={t("Upload")} percent={percent} />
        <p className="text-sm tabular-nums text-muted">
          {percent}%{secondsLeft !== null && ` · ${t("{time} left", { time: formatCountdown(secondsLeft) })}`}
          <span role="status">
            {isWaiting && ` · ${t("Connection lost. It carries on when you're back.")}`}
          </span>
        </p>
      </div>
      <IconButton icon={X} label={t("Cancel upload")} variant="plain" onClick={onCancel} />
    </div>
  );
}

export interface MediaFieldProps extends Omit<StoredMediaProps, "slot" | "mediaId" | "name"> {
  /** Names this field's upload, so that it survives closing and reloading. Pass it to `clearSlots` once used. */
  slotName: string;
  label: string;
  /** Opens a camera. */
  onRecord?(): void;
  /** Takes a picked file, in place of the slot. */
  onPick?(file: File): void;
  /** Stands in for the file picker. */
  picker?: ReactNode;
}

export function MediaField({ slotName, label, onRecord, onPick, picker, ...props }: MediaFieldProps) {
  const slot = slotFor(useMe()?.id, slotName);
  const state = slot.state.use();
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-bold">{label}</legend>
      {state.phase === "restoring" && <Skeleton className="h-32 rounded-thumb" />}
      {state.phase === "failed" && (
        <ErrorPanel
          message={`${state.name}: ${reasonFor(state, props.kinds)}`}
          error={state.error}
          onRetry={state.canRetry ? () => slot.retry() : undefined}
        />
      )}
      {(state.phase === "empty" || state.phase === "failed") &&
        (picker || (
          <Picker
            kinds={props.kinds}
            maxSeconds={props.maxSeconds}
            onPick={onPick ?? ((file) => slot.pick(file))}
            onRecord={onRecord}
          />
        ))}
      {state.phase === "sending" && <Progress state={state} onCancel={() => slot.clear()} />}
      {state.phase === "stored" && (
        <StoredMedia key={state.mediaId} slot={slot} mediaId={state.mediaId} name={state.name} {...props} />
      )}
    </fieldset>
  );
}
