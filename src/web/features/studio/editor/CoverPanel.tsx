import { useEffect, useEffectEvent } from "react";
import { t } from "../../../../contract/words.ts";
import { clamp } from "../../../lib/clamp.ts";
import { rounded } from "../draft/timeline.ts";
import { STEP, Strip } from "../parts/Strip.tsx";
import { WholeFilmstrip } from "./Filmstrip.tsx";
import type { PanelProps } from "./panel.ts";

export function CoverPanel({ project, draft, seconds, playback }: PanelProps) {
  const within = (time: number) => rounded(clamp(time, 0, seconds - STEP));
  const cover = within(draft.coverSeconds ?? 0);
  const showCover = useEffectEvent(playback.show);
  useEffect(() => showCover(cover), [cover]);

  return (
    <>
      <p className="text-muted">
        {draft.coverSeconds === undefined
          ? t("Choose the frame that shows before your clip plays, or one is picked for you.")
          : t("This frame shows before your clip plays.")}
      </p>
      <Strip
        seconds={seconds}
        handles={[{ label: t("Frame"), value: cover }]}
        onChange={([time = 0]) => project.update((latest) => ({ ...latest, coverSeconds: within(time) }))}
      >
        <WholeFilmstrip project={project} />
      </Strip>
    </>
  );
}
