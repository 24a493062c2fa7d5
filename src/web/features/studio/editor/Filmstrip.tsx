import { useEffect, useRef } from "react";
import type { Project } from "../draft/project.ts";
import { lengthOf, rounded } from "../draft/timeline.ts";
import { loadThumbnails } from "./thumbnails.ts";

export const FRAMES = 8;

interface FilmstripProps {
  url?: string;
  from: number;
  to: number;
  count: number;
}

/** Frames from even steps through a part of a video. It fills its box. */
export function Filmstrip({ url, from, to, count }: FilmstripProps) {
  const row = useRef<HTMLSpanElement>(null);
  const places = Array.from({ length: count }, (_, index) => index);

  useEffect(() => {
    if (!url || to <= from) return;
    const times = Array.from({ length: count }, (_, index) =>
      rounded(from + ((index + 0.5) * (to - from)) / count),
    );
    return loadThumbnails(url, times, (index, picture) => {
      const canvas = row.current?.querySelectorAll("canvas")[index];
      if (!canvas) return;
      Object.assign(canvas, { width: picture.width, height: picture.height });
      canvas.getContext("2d")?.drawImage(picture, 0, 0);
    });
  }, [url, from, to, count]);

  return (
    <span ref={row} aria-hidden className="flex size-full">
      {places.map((place) => (
        <canvas key={place} className="h-full w-0 flex-1 object-cover" />
      ))}
    </span>
  );
}

/** The kept parts of all the clips, in order. */
export function WholeFilmstrip({ project }: { project: Project }) {
  const { clips } = project.use();
  const files = project.files.states.use();
  return (
    <span className="flex size-full gap-px">
      {clips.map(({ id, start, end }) => {
        const share = (end - start) / (lengthOf(clips) || 1);
        return (
          <span key={id} className="w-0" style={{ flexGrow: share }}>
            <Filmstrip url={files[id]?.url} from={start} to={end} count={Math.ceil(share * FRAMES)} />
          </span>
        );
      })}
    </span>
  );
}
