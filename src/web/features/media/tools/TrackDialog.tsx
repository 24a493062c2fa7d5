import { useQuery } from "@tanstack/react-query";
import { useRef, useState } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import { t } from "../../../../contract/words.ts";
import { SmallVideo } from "../../../player/SmallVideo.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { useMediaChange } from "../queries.ts";
import { CueEditor } from "./CueEditor.tsx";
import type { Cue } from "./cues.ts";
import { fetchCues, saveCues } from "./tracks.ts";

interface TrackDialogProps {
  media: Media;
  language: string;
  onClose(): void;
}

/** Types an upload's captions in one language, starting from the track that it has, if any. */
export function TrackDialog({ media, language, onClose }: TrackDialogProps) {
  const player = useRef<HTMLVideoElement>(null);
  const [url] = useState(media.captions.find((track) => track.language === language)?.url);
  const saved = useQuery({
    queryKey: ["cues", url],
    queryFn: async () => (url ? fetchCues(url) : []),
    gcTime: 0,
  });
  const [typed, setTyped] = useState<Cue[]>();
  const [time, setTime] = useState(0);
  const cues = typed ?? saved.data ?? [];
  const showing = cues.find(({ start, end }) => start <= time && time < end)?.text;
  const save = useMediaChange(async () => (typed ? saveCues(media, language, typed) : media), onClose);

  function seek(to: number) {
    player.current?.pause();
    if (player.current) player.current.currentTime = to;
    setTime(to);
  }

  return (
    <Dialog title={t("Edit captions")} holdsWork={Boolean(typed)} onClose={onClose}>
      <Form onSubmit={save.mutate} error={save.error}>
        <div className="relative">
          <SmallVideo
            ref={player}
            clip={media}
            aria-label={t("Preview")}
            controls
            className="h-48 w-full rounded-thumb bg-ink"
            onTimeUpdate={({ currentTarget }) => setTime(currentTarget.currentTime)}
          />
          <p className="user-text pointer-events-none absolute inset-x-2 top-2 mx-auto w-fit rounded-badge bg-ink/75 px-2 text-center text-white empty:hidden">
            {showing}
          </p>
        </div>
        <div className="-m-1 max-h-[40dvh] overflow-y-auto p-1">
          <Loaded query={saved} skeleton={<Skeleton className="h-24 rounded-thumb" />}>
            {() => (
              <CueEditor
                cues={cues}
                seconds={media.durationSeconds ?? 0}
                getTime={() => time}
                onSeek={seek}
                onChange={setTyped}
              />
            )}
          </Loaded>
        </div>
        <Button type="submit" busy={save.isPending}>
          {t("Save")}
        </Button>
      </Form>
    </Dialog>
  );
}
