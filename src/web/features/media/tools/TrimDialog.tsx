import { Play } from "lucide-react";
import { useRef, useState } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { clamp } from "../../../lib/clamp.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { useMediaChange } from "../queries.ts";
import { formatPosition } from "./position.ts";
import { TimeSlider } from "./TimeSlider.tsx";

const SHORTEST = MEDIA_LIMITS.shortestTrimSeconds;

interface TrimDialogProps {
  media: Media;
  maxSeconds?: number;
  /** Gets the new upload that the kept part became. */
  onTrimmed(media: Media): void;
  onClose(): void;
}

/** For audio. A video is cut in the editor. */
export function TrimDialog({ media, maxSeconds, onTrimmed, onClose }: TrimDialogProps) {
  const duration = media.durationSeconds ?? 0;
  const longest = maxSeconds ?? duration;
  const player = useRef<HTMLAudioElement>(null);
  const [{ startSeconds, endSeconds }, setPart] = useState({
    startSeconds: 0,
    endSeconds: Math.min(duration, longest),
  });
  const trim = useMediaChange(
    () => api("POST /api/media/:id/trim", { params: { id: media.id }, body: { startSeconds, endSeconds } }),
    onTrimmed,
  );

  function show(seconds: number) {
    player.current?.pause();
    if (player.current) player.current.currentTime = seconds;
  }
  // Each end pushes or pulls the other, so that the part is always of a length that is allowed.
  function moveStart(to: number) {
    const start = clamp(to, 0, duration - SHORTEST);
    setPart({ startSeconds: start, endSeconds: clamp(endSeconds, start + SHORTEST, start + longest) });
    show(start);
  }
  function moveEnd(to: number) {
    const end = clamp(to, SHORTEST, duration);
    setPart({ startSeconds: clamp(startSeconds, end - longest, end - SHORTEST), endSeconds: end });
    show(end);
  }
  function playPart() {
    show(startSeconds);
    player.current?.play().catch(() => {});
  }

  return (
    <Dialog
      title={t("Trim")}
      description={t("Keeping {kept} of {duration}.", {
        kept: formatPosition(endSeconds - startSeconds),
        duration: formatPosition(duration),
      })}
      onClose={onClose}
    >
      <Form onSubmit={trim.mutate} error={trim.error} fields={["startSeconds", "endSeconds"]}>
        {/* biome-ignore lint/a11y/useMediaCaption: it is the author's own audio */}
        <audio
          ref={player}
          src={media.url ?? undefined}
          onTimeUpdate={({ currentTarget }) =>
            currentTarget.currentTime >= endSeconds && currentTarget.pause()
          }
        />
        <TimeSlider
          name="startSeconds"
          label={t("Start")}
          value={startSeconds}
          max={duration}
          onChange={moveStart}
        />
        <TimeSlider name="endSeconds" label={t("End")} value={endSeconds} max={duration} onChange={moveEnd} />
        <div className="flex gap-2 *:flex-1">
          <Button variant="soft" onClick={playPart}>
            <Play /> {t("Play it")}
          </Button>
          <Button type="submit" busy={trim.isPending}>
            {t("Keep this part")}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
