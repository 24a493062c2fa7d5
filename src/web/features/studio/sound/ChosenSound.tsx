import { Lock, Music, Trash2 } from "lucide-react";
import { useState } from "react";
import { t } from "../../../../contract/words.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { ErrorPanel, Skeleton } from "../../../ui/States.tsx";
import type { Project } from "../draft/project.ts";
import { withSound } from "../draft/timeline.ts";
import { FileFault } from "../parts/FileFault.tsx";
import { SoundPicker } from "./SoundPicker.tsx";
import { SoundStart } from "./SoundStart.tsx";
import type { Backing } from "./use-backing.ts";

interface ChosenSoundProps {
  project: Project;
  backing: Backing;
  isFixed?: boolean;
  /** How much of it the clip uses. */
  seconds: number;
  /** Called as the list opens, whose previews need quiet. */
  onBrowse(): void;
}

/** The draft's sound: what it is, where it starts, and the ways to change it. */
export function ChosenSound({ project, backing, isFixed, seconds, onBrowse }: ChosenSoundProps) {
  const { sound } = project.use();
  const [isPicking, setPicking] = useState(false);
  function browse() {
    onBrowse();
    setPicking(true);
  }

  return (
    <>
      <div className="flex items-center gap-2">
        {sound && (
          <p className="flex min-w-0 flex-1 items-center gap-2 text-lg font-bold">
            {isFixed ? <Lock /> : <Music />} <bdi className="truncate">{backing.name ?? t("Sound")}</bdi>
          </p>
        )}
        {isFixed ? (
          <p className="text-muted">{t("The host's beat")}</p>
        ) : (
          <Button variant="soft" small={Boolean(sound)} className={sound ? "" : "flex-1"} onClick={browse}>
            {!sound && <Music />} {sound ? t("Change") : t("Add sound")}
          </Button>
        )}
        {sound && !isFixed && (
          <IconButton
            icon={Trash2}
            label={t("Remove sound")}
            small
            onClick={() => project.update(withSound)}
          />
        )}
      </div>
      {backing.fault && <ErrorPanel {...backing.fault} />}
      {sound?.sourceId && <FileFault project={project} id={sound.sourceId} />}
      {sound && backing.isLoading && <Skeleton className="h-25 rounded-thumb" />}
      {backing.soundLayer && <SoundStart project={project} layer={backing.soundLayer} seconds={seconds} />}
      {isPicking && <SoundPicker project={project} onClose={() => setPicking(false)} />}
    </>
  );
}
