// An upload that has arrived: its state, a preview, and the tools for adjusting it.

import {
  Captions,
  CircleCheck,
  Image,
  LoaderCircle,
  type LucideIcon,
  Scissors,
  Text,
  Trash2,
} from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import type { Media } from "../../../contract/api/media.ts";
import { CLIP_TOLERANCE_SECONDS } from "../../../contract/arenas.ts";
import { MEDIA_LIMITS, type MediaKind } from "../../../contract/media.ts";
import { t } from "../../../contract/words.ts";
import { api, isNotFound, reasonOf } from "../../lib/api.ts";
import { formatCountdown, formatDuration, formatList } from "../../lib/format.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { ErrorPanel } from "../../ui/States.tsx";
import { Preview } from "./Preview.tsx";
import { deleteUpload, useMediaChange, useOwnMedia } from "./queries.ts";
import type { Slot } from "./slots.ts";
import { AltTextDialog } from "./tools/AltTextDialog.tsx";
import { CaptionsDialog } from "./tools/CaptionsDialog.tsx";
import { CoverDialog } from "./tools/CoverDialog.tsx";
import { TrimDialog } from "./tools/TrimDialog.tsx";

export interface Requirements {
  kinds: MediaKind[];
  maxSeconds?: number;
}

/** The way to a video's editor, which is a later feature's. */
interface Editing {
  /** The editor made this upload. It can then open it at any time, and looks after its cover. */
  isRender: boolean;
  note?: string | false;
  onEdit(media: Media): void;
  onRemove(): void;
}

export interface StoredMediaProps extends Requirements {
  slot: Slot;
  mediaId: number;
  name: string;
  /** Hides the tools, for a file such as an avatar that needs none. */
  plain?: boolean;
  editing?: Editing;
  /** Gets the upload, ready or still processing, while it meets the requirements, and otherwise null. */
  onChange(media: Media | null): void;
}

const KIND_NAMES: Record<MediaKind, string> = { video: t("a video"), image: t("a photo"), audio: t("audio") };

const TOOLS = {
  edit: { label: t("Edit"), icon: Scissors, kinds: ["video"] },
  trim: { label: t("Trim"), icon: Scissors, kinds: ["audio"] },
  cover: { label: t("Cover"), icon: Image, kinds: ["video"] },
  captions: { label: t("Captions"), icon: Captions, kinds: ["video"] },
  altText: { label: t("Alt text"), icon: Text, kinds: ["video", "image", "audio"] },
} satisfies Record<string, { label: string; icon: LucideIcon; kinds: MediaKind[] }>;
type Tool = keyof typeof TOOLS;

function toolsFor({ status, kind, durationSeconds }: Media, editing?: Editing): Tool[] {
  if (status !== "ready") return editing?.isRender ? ["edit"] : [];
  const suited = (Object.keys(TOOLS) as Tool[]).filter((key) => TOOLS[key].kinds.some((one) => one === kind));
  const isLeftOut: Partial<Record<Tool, boolean>> = {
    edit: !editing,
    trim: (durationSeconds ?? 0) <= MEDIA_LIMITS.shortestTrimSeconds,
    cover: editing?.isRender,
  };
  return suited.filter((key) => !isLeftOut[key]);
}

function faultOf(
  { error, kind, durationSeconds }: Media,
  { kinds, maxSeconds }: Requirements,
): string | null {
  if (error) return error;
  if (!kinds.includes(kind)) {
    const needed = formatList(
      kinds.map((name) => KIND_NAMES[name]),
      "disjunction",
    );
    return t(
      "That file is {kind, select, video {a video} image {a photo} other {audio}}, and this needs {neededKinds}.",
      { kind, neededKinds: needed },
    );
  }
  const seconds = durationSeconds ?? 0;
  if (!maxSeconds || seconds <= maxSeconds + CLIP_TOLERANCE_SECONDS) return null;
  return t("It lasts {time}, and the limit here is {duration}. Trim it to fit.", {
    time: formatCountdown(seconds),
    duration: formatDuration(maxSeconds),
  });
}

function StatusLine({ media }: { media?: Media }) {
  if (media?.status === "failed") return t("Couldn't be processed");
  if (media?.status !== "ready") {
    return (
      <>
        <LoaderCircle className="animate-spin" /> {t("Uploaded. Processing...")}
      </>
    );
  }
  return (
    <>
      <CircleCheck className="text-success" />{" "}
      {media.durationSeconds
        ? t("Ready · {duration}", {
            duration: formatCountdown(Math.max(1, Math.round(media.durationSeconds))),
          })
        : t("Ready")}
    </>
  );
}

export function StoredMedia({
  slot,
  mediaId,
  name,
  plain,
  editing,
  onChange,
  ...requirements
}: StoredMediaProps) {
  const { data: media, error, refetch } = useOwnMedia(mediaId);
  const [tool, setTool] = useState<Tool | null>(null);
  const retry = useMediaChange(() => api("POST /api/media/:id/retry", { params: { id: mediaId } }));
  const fault = media ? faultOf(media, requirements) : null;
  const usable = media && !fault ? media : null;
  const isGone = isNotFound(error);

  const report = useEffectEvent(onChange);
  useEffect(() => {
    report(usable);
    return () => report(null);
  }, [usable]);

  function remove() {
    editing?.onRemove();
    slot.clear();
    deleteUpload(mediaId);
  }

  const offered = media && !plain ? toolsFor(media, editing) : [];
  const onClose = () => setTool(null);

  return (
    <div className="flex flex-col gap-3 rounded-thumb border border-line p-3">
      <div className="flex items-center gap-2 ps-1">
        <div className="min-w-0 flex-1">
          <bdi className="block truncate font-bold">{name}</bdi>
          <p role="status" className="flex items-center gap-1.5 text-sm text-muted">
            {!isGone && <StatusLine media={media} />}
          </p>
        </div>
        <IconButton icon={Trash2} label={t("Remove file")} variant="plain" onClick={remove} />
      </div>
      {isGone && (
        <ErrorPanel message={t("This upload is no longer here. Remove it and choose the file again.")} />
      )}
      {error && !isGone && !media && <ErrorPanel message={reasonOf(error)} onRetry={refetch} />}
      {fault && (
        <ErrorPanel
          message={retry.error ? reasonOf(retry.error) : fault}
          error={retry.error}
          onRetry={media?.error ? retry.mutate : undefined}
        />
      )}
      {media?.status === "ready" && <Preview media={media} />}
      {editing?.note && <p className="ps-1 text-sm font-semibold text-warning">{editing.note}</p>}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {offered.map((key) => {
          const { icon: Icon, label } = TOOLS[key];
          return (
            <Button
              key={key}
              variant="soft"
              small
              className="flex-1 px-2.5! max-sm:basis-1/3"
              onClick={() => (key === "edit" && media ? editing?.onEdit(media) : setTool(key))}
            >
              <Icon /> {label}
            </Button>
          );
        })}
      </div>
      {media && tool === "trim" && (
        <TrimDialog
          media={media}
          maxSeconds={requirements.maxSeconds}
          onTrimmed={({ id }) => slot.hold(id, name)}
          onClose={onClose}
        />
      )}
      {media && tool === "cover" && <CoverDialog media={media} onClose={onClose} />}
      {media && tool === "captions" && <CaptionsDialog media={media} onClose={onClose} />}
      {media && tool === "altText" && <AltTextDialog media={media} onClose={onClose} />}
    </div>
  );
}
