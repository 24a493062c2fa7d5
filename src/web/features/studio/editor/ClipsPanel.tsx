import { clsx } from "clsx";
import { ArrowLeft, ArrowRight, CircleAlert, Images, LoaderCircle, Trash2, Video } from "lucide-react";
import { EDIT_LIMITS } from "../../../../contract/edits.ts";
import { t } from "../../../../contract/words.ts";
import { IconButton, iconButtonClass } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { Skeleton } from "../../../ui/States.tsx";
import { formatPosition } from "../../media/index.ts";
import { type Clip, SHORTEST } from "../draft/model.ts";
import { moveClip, removeClip, rounded, startOf, trimClip } from "../draft/timeline.ts";
import { FileButton } from "../parts/FileButton.tsx";
import { FileFault } from "../parts/FileFault.tsx";
import { Strip } from "../parts/Strip.tsx";
import { DuetControls } from "./DuetControls.tsx";
import { Filmstrip, FRAMES } from "./Filmstrip.tsx";
import type { PanelProps } from "./panel.ts";

const JUST_BEFORE = 0.01;

function ClipMark({ isFailed, seconds }: { isFailed: boolean; seconds: number }) {
  if (isFailed) return <CircleAlert className="text-fire" />;
  return seconds === 0 ? <LoaderCircle className="animate-spin" /> : formatPosition(seconds);
}

function Trim({ project, playback, clip, index }: PanelProps & { clip: Clip; index: number }) {
  const url = project.files.states.use()[clip.id]?.url;
  // The run-up before the sound is no part of the take.
  const lead = clip.lead ?? 0;
  const [from, to] = [rounded(clip.start - lead), rounded(clip.end - lead)];

  function trim([start = from, end = to]: number[]) {
    project.update((draft) => trimClip(draft, clip.id, start + lead, end + lead));
    const { clips } = project.get();
    playback.show(start === from ? startOf(clips, index + 1) - JUST_BEFORE : startOf(clips, index));
  }

  if (clip.seconds === 0) return <Skeleton className="h-14 rounded-badge" />;
  return (
    <Strip
      seconds={clip.seconds - lead}
      handles={[
        { label: t("Start"), value: from },
        { label: t("End"), value: to },
      ]}
      shortest={SHORTEST}
      onChange={trim}
    >
      <Filmstrip url={url} from={lead} to={clip.seconds} count={FRAMES} />
    </Strip>
  );
}

export function ClipsPanel({ onRecord, ...props }: PanelProps & { onRecord?(): void }) {
  const { project, draft, playback, selectedId, onSelect } = props;
  const { clips } = draft;
  const files = project.files.states.use();
  const index = Math.max(
    clips.findIndex(({ id }) => id === selectedId),
    0,
  );
  const clip = clips[index];
  if (!clip) return null;

  function select(id: string) {
    const order = project.get().clips;
    const at = order.findIndex((each) => each.id === id);
    onSelect(id);
    playback.show(startOf(order, at));
  }
  const move = (by: number) => () => {
    project.update((latest) => moveClip(latest, clip.id, by));
    select(clip.id);
  };

  return (
    <>
      <div className="flex items-center gap-2">
        <ol
          aria-label={t("Clips")}
          className="no-scrollbar -m-1 flex min-w-0 flex-1 gap-2 overflow-x-auto p-1"
        >
          {clips.map(({ id, start, end, seconds }, at) => (
            <li key={id} className="flex">
              <button
                type="button"
                aria-label={t("Clip {number}, {length}", {
                  number: at + 1,
                  length: formatPosition(end - start),
                })}
                aria-pressed={at === index}
                className={clsx(
                  "relative size-14 overflow-hidden rounded-lg border-2 bg-surface",
                  at === index ? "border-white" : "border-ink",
                )}
                onClick={() => select(id)}
              >
                <Filmstrip url={files[id]?.url} from={0} to={seconds} count={1} />
                <span className="absolute inset-x-0 bottom-0 flex justify-center bg-ink/75 text-xs font-bold tabular-nums">
                  <ClipMark isFailed={Boolean(files[id]?.fault)} seconds={end - start} />
                </span>
              </button>
            </li>
          ))}
        </ol>
        {clips.length < EDIT_LIMITS.clips && (
          <>
            {onRecord && <IconButton icon={Video} label={t("Record another take")} onClick={onRecord} />}
            <FileButton
              label={t("Add from the gallery")}
              kinds={["video"]}
              multiple
              className={iconButtonClass({})}
              onPick={(picked) => project.addClips(picked)}
            >
              <Images />
            </FileButton>
          </>
        )}
      </div>
      <FileFault project={project} id={clip.id} />
      <Trim key={clip.id} {...props} clip={clip} index={index} />
      {clips.length > 1 && (
        <div className="flex items-center gap-2">
          <p aria-live="polite" className="me-auto text-muted">
            {t("Clip {number} of {count}", { number: index + 1, count: clips.length })}
          </p>
          <IconButton
            icon={ArrowLeft}
            label={t("Move earlier")}
            small
            disabled={index === 0}
            onClick={move(-1)}
          />
          <IconButton
            icon={ArrowRight}
            label={t("Move later")}
            small
            disabled={index === clips.length - 1}
            onClick={move(1)}
          />
          <ConfirmButton
            icon={{ icon: Trash2, label: t("Remove this clip") }}
            label={t("Remove")}
            question={t("Remove this clip?")}
            consequence={t("That can't be undone.")}
            act={async () => project.update((latest) => removeClip(latest, clip.id))}
          />
        </div>
      )}
      <DuetControls {...props} />
    </>
  );
}
