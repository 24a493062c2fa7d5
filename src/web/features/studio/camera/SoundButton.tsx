import { LoaderCircle, Lock, Music, Pause, Play } from "lucide-react";
import { useMemo, useState } from "react";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import type { Project } from "../draft/project.ts";
import { ChosenSound } from "../sound/ChosenSound.tsx";
import { SoundPicker } from "../sound/SoundPicker.tsx";
import type { Backing } from "../sound/use-backing.ts";
import { usePlayback } from "../sound/use-playback.ts";

interface SoundProps {
  project: Project;
  backing: Backing;
  isFixed?: boolean;
  seconds: number;
}

function SoundDialog({ onClose, ...props }: SoundProps & { onClose(): void }) {
  const { soundLayer } = props.backing;
  const layers = useMemo(() => (soundLayer ? [soundLayer] : []), [soundLayer]);
  const { isPlaying, play, pause, show } = usePlayback(props.seconds, layers);
  function listen() {
    show(0);
    play();
  }
  return (
    <Dialog stage title={t("Sound")} onClose={onClose}>
      {/* A new start is heard from that start. */}
      <div className="flex flex-col gap-4" onPointerUp={() => isPlaying && listen()}>
        <ChosenSound {...props} onBrowse={pause} />
      </div>
      <div className="flex gap-2 *:flex-1">
        <Button variant="soft" disabled={!soundLayer} onClick={isPlaying ? pause : listen}>
          {isPlaying ? <Pause /> : <Play />} {isPlaying ? t("Pause") : t("Listen")}
        </Button>
        <Button onClick={onClose}>{t("Done")}</Button>
      </div>
    </Dialog>
  );
}

/** The pill at the top of the camera. */
export function SoundButton(props: SoundProps) {
  const { project, backing, isFixed } = props;
  const { sound } = project.use();
  const [open, setOpen] = useState<"list" | "sound">();
  const close = () => setOpen(undefined);
  const Icon = isFixed ? Lock : Music;
  return (
    <>
      <Button
        variant="scrim"
        aria-haspopup="dialog"
        className="max-w-full"
        onClick={() => setOpen(sound ? "sound" : "list")}
      >
        {sound && backing.isLoading ? <LoaderCircle className="animate-spin" /> : <Icon />}
        <bdi className="truncate">{sound ? (backing.name ?? t("Sound")) : t("Add sound")}</bdi>
      </Button>
      {open === "list" && <SoundPicker project={project} onClose={close} />}
      {open === "sound" && <SoundDialog {...props} onClose={close} />}
    </>
  );
}
