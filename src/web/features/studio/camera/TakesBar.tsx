import { t } from "../../../../contract/words.ts";
import type { Clip } from "../draft/model.ts";
import { lengthOf } from "../draft/timeline.ts";

/** A segment for each take, and a red one for the take that is running. */
export function TakesBar({ clips, running, length }: { clips: Clip[]; running: number; length: number }) {
  const widthOf = (seconds: number) => ({ width: `${(100 * seconds) / length}%` });
  const seconds = Math.floor(lengthOf(clips) + running);
  return (
    <div
      role="progressbar"
      aria-label={t("Recorded")}
      aria-valuenow={seconds}
      aria-valuemax={Math.ceil(length)}
      aria-valuetext={t("{takes, plural, one {# take} other {# takes}}, {seconds} of {length} seconds", {
        takes: clips.length,
        seconds,
        length: Math.ceil(length),
      })}
      className="flex h-1.5 overflow-hidden rounded-full bg-ink/75 ring-1 ring-white/30"
    >
      {clips.map(({ id, start, end }) => (
        <span key={id} className="border-e-2 border-ink bg-white" style={widthOf(end - start)} />
      ))}
      <span className="bg-live" style={widthOf(running)} />
    </div>
  );
}
