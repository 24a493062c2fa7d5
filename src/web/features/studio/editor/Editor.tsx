import { ArrowLeft } from "lucide-react";
import { useRef, useState } from "react";
import { CLIP_TOLERANCE_SECONDS } from "../../../../contract/arenas.ts";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { trackLabel } from "../../../../contract/music.ts";
import { t } from "../../../../contract/words.ts";
import { reasonOf } from "../../../lib/api.ts";
import { formatCountdown, formatDuration } from "../../../lib/format.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { FullScreen } from "../../../ui/FullScreen.tsx";
import { ErrorPanel } from "../../../ui/States.tsx";
import { ownLanguage } from "../../media/index.ts";
import { type Tool, writtenTexts } from "../draft/edit-list.ts";
import type { Project } from "../draft/project.ts";
import { cutToFit, lengthOf } from "../draft/timeline.ts";
import type { ClipOptions, MadeClip } from "../options.ts";
import { FileFault } from "../parts/FileFault.tsx";
import { useWakeLock } from "../parts/use-wake-lock.ts";
import { useBacking } from "../sound/use-backing.ts";
import { usePlayback } from "../sound/use-playback.ts";
import { CaptionsPanel } from "./CaptionsPanel.tsx";
import { ClipsPanel } from "./ClipsPanel.tsx";
import { CoverPanel } from "./CoverPanel.tsx";
import type { PanelProps } from "./panel.ts";
import { Screen } from "./Screen.tsx";
import { SoundPanel } from "./SoundPanel.tsx";
import { TextPanel } from "./TextPanel.tsx";
import { Transport } from "./Transport.tsx";
import { useFinish } from "./use-finish.ts";
import { useOpening } from "./use-opening.ts";

const TOOLS: { value: Tool; label: string }[] = [
  { value: "clips", label: t("Clips") },
  { value: "sound", label: t("Sound") },
  { value: "text", label: t("Text") },
  { value: "cover", label: t("Cover") },
  { value: "captions", label: t("Captions") },
];

/** Nothing may touch the picture of an unedited take. */
function toolsFor({ isOneTake, sound }: ClipOptions) {
  const allowed: Tool[] = sound?.isFixed ? ["sound", "cover", "captions"] : ["cover", "captions"];
  return TOOLS.filter(({ value }) => !isOneTake || allowed.includes(value));
}

interface EditorProps {
  project: Project;
  options: ClipOptions;
  /** Left out where there is no camera. */
  onRecord?(): void;
  onDone(made: MadeClip): void;
  onClose(): void;
}

export function Editor({ project, options, onRecord, onDone, onClose }: EditorProps) {
  const stage = useRef<HTMLDivElement>(null);
  const draft = project.use();
  const seconds = lengthOf(draft.clips);
  const backing = useBacking(project);
  const playback = usePlayback(seconds, backing.layers);
  const tools = toolsFor(options);
  const [tool, setTool] = useState(tools[0]?.value ?? "cover");
  const [selectedId, setSelectedId] = useState<string>();
  const [language, setLanguage] = useState(() => Object.keys(draft.captions)[0] ?? ownLanguage());
  const [earlierTrackId] = useState(draft.made?.trackId);
  useOpening(project, playback.play);
  useWakeLock();

  function open(next: Tool, id?: string) {
    if (!tools.some(({ value }) => value === next)) return;
    setTool(next);
    setSelectedId(id);
    playback.pause();
  }

  const longest = options.maxSeconds ?? MEDIA_LIMITS.videoSeconds;
  const isTooLong = seconds > longest + (options.maxSeconds ? CLIP_TOLERANCE_SECONDS : 0);
  const finish = useFinish({
    project,
    isTooLong,
    onFault: open,
    onDone() {
      const track = backing.track && { id: backing.track.id, label: trackLabel(backing.track) };
      onDone({ words: writtenTexts(project.get()).map(({ text }) => text), track, earlierTrackId });
    },
  });
  const isErrorHere = !tools.some(({ value }) => value === finish.faultyTool) || finish.faultyTool === tool;

  const panel: PanelProps = {
    project,
    draft,
    options,
    seconds,
    playback,
    backing,
    selectedId,
    onSelect: setSelectedId,
  };
  const skip = (by: number) => () => playback.show(Math.min(playback.clock.get().time + by, seconds));
  const toggle = playback.isPlaying ? playback.pause : playback.play;
  const keys = { " ": toggle, k: toggle, j: skip(-1), l: skip(1) };

  return (
    <FullScreen title={t("Edit")} ref={stage} keys={keys} onClose={onClose}>
      <div className="grid size-full max-w-6xl grid-cols-[minmax(0,1fr)] grid-rows-[minmax(0,1fr)_min(21rem,44%)] gap-x-8 gap-y-2 p-3 pb-[env(safe-area-inset-bottom)] landscape:grid-cols-[minmax(0,1fr)_min(26rem,50%)] landscape:grid-rows-[auto_minmax(0,1fr)] landscape:pb-3 lg:gap-y-5 lg:p-6">
        {/* On an upright phone it lies over the preview's corners, which leaves the picture more room. */}
        <header className="pointer-events-none z-1 col-start-1 row-start-1 flex items-center justify-between gap-3 self-start *:pointer-events-auto landscape:col-start-2">
          <IconButton icon={ArrowLeft} label={t("Back")} onClick={onClose} />
          <p role="status" className="rounded-thumb bg-ink/75 px-3 py-1.5 text-center text-sm empty:sr-only">
            {finish.status}
          </p>
          <Button busy={finish.isBusy} onClick={finish.start}>
            {t("Done")}
          </Button>
        </header>

        <div
          inert={finish.isMaking}
          className="col-start-1 row-start-1 flex flex-col gap-1 landscape:row-span-2"
        >
          <div className="relative flex-1">
            <Screen {...panel} language={language} onSelect={(id) => open("text", id)} />
          </div>
          <Transport {...panel} />
        </div>

        <div inert={finish.isMaking} className="flex min-h-0 flex-col gap-2">
          <Segmented
            label={t("Tools")}
            value={tool}
            options={tools}
            className="shrink-0"
            onChange={setTool}
          />
          <div
            key={tool}
            className="-mx-1 flex flex-col gap-2.5 overflow-x-hidden overflow-y-auto overscroll-contain p-1 pb-4 *:shrink-0"
          >
            {finish.error && isErrorHere && (
              <ErrorPanel message={reasonOf(finish.error)} error={finish.error} />
            )}
            {isTooLong && (
              <div role="alert" className="callout">
                <p className="flex-1 font-semibold">
                  {t("It lasts {time}, and the limit here is {duration}.", {
                    time: formatCountdown(seconds),
                    duration: formatDuration(longest),
                  })}
                </p>
                <Button small onClick={() => project.update((latest) => cutToFit(latest, longest))}>
                  {t("Cut to fit")}
                </Button>
              </div>
            )}
            {tool === "clips" && <ClipsPanel {...panel} onRecord={onRecord} />}
            {tool === "sound" && <SoundPanel {...panel} />}
            {tool === "text" && <TextPanel {...panel} />}
            {tool === "cover" && <CoverPanel {...panel} />}
            {tool === "captions" && <CaptionsPanel {...panel} language={language} onLanguage={setLanguage} />}
            {options.isOneTake &&
              draft.sources.map(({ id }) => <FileFault key={id} project={project} id={id} />)}
          </div>
        </div>
      </div>
    </FullScreen>
  );
}
