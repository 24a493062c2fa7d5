import { useEffect, useRef, useState } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { SmallVideo } from "../../../player/SmallVideo.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { useMediaChange } from "../queries.ts";
import { TimeSlider } from "./TimeSlider.tsx";

export function CoverDialog({ media, onClose }: { media: Media; onClose(): void }) {
  const player = useRef<HTMLVideoElement>(null);
  const [coverSeconds, setCoverSeconds] = useState(media.coverSeconds ?? 0);
  const save = useMediaChange(
    () => api("PATCH /api/media/:id", { params: { id: media.id }, body: { coverSeconds } }),
    onClose,
  );

  function showFrame() {
    if (player.current) player.current.currentTime = coverSeconds;
  }
  useEffect(showFrame, [coverSeconds]);

  return (
    <Dialog
      title={t("Choose the cover")}
      description={t("This frame shows before your clip plays.")}
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error} fields={["coverSeconds"]}>
        <SmallVideo
          ref={player}
          clip={media}
          muted
          onLoadedMetadata={showFrame}
          className="h-64 w-full rounded-thumb bg-ink"
        />
        <TimeSlider
          name="coverSeconds"
          label={t("Frame")}
          value={coverSeconds}
          max={media.durationSeconds ?? 0}
          onChange={setCoverSeconds}
        />
        <Button type="submit" busy={save.isPending}>
          {t("Use this frame")}
        </Button>
      </Form>
    </Dialog>
  );
}
