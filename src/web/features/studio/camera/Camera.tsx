import { clsx } from "clsx";
import { Check, Delete, Images, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { EDIT_LIMITS } from "../../../../contract/edits.ts";
import type { MediaKind } from "../../../../contract/media.ts";
import { t } from "../../../../contract/words.ts";
import { clamp } from "../../../lib/clamp.ts";
import { formatCountdown } from "../../../lib/format.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { buttonClass, IconButton, iconButtonClass } from "../../../ui/Button.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { ConfirmDialog } from "../../../ui/Dialog.tsx";
import { FullScreen } from "../../../ui/FullScreen.tsx";
import { ErrorPanel } from "../../../ui/States.tsx";
import { SHORTEST } from "../draft/model.ts";
import type { Project } from "../draft/project.ts";
import { lengthOf, removeClip } from "../draft/timeline.ts";
import type { ClipOptions } from "../options.ts";
import { FileButton } from "../parts/FileButton.tsx";
import { useWakeLock } from "../parts/use-wake-lock.ts";
import { useBacking } from "../sound/use-backing.ts";
import { lengthsFor } from "./lengths.ts";
import { Notices } from "./Notices.tsx";
import { ShutterButton } from "./ShutterButton.tsx";
import { SideControls } from "./SideControls.tsx";
import { SoundButton } from "./SoundButton.tsx";
import { TakesBar } from "./TakesBar.tsx";
import { useCamera, useTicket } from "./use-camera.ts";
import { useShutter } from "./use-shutter.ts";
import { Viewfinder } from "./Viewfinder.tsx";

/** Each press of the timer goes on to the next. */
const NEXT_TIMER: Record<number, number> = { 0: 3, 3: 10, 10: 0 };

interface CameraProps {
  project: Project;
  options: ClipOptions;
  /** What the gallery offers. */
  kinds: MediaKind[];
  onPick(files: File[]): void;
  onEdit(): void;
  onClose(): void;
}

export function Camera({ project, options, kinds, onPick, onEdit, onClose }: CameraProps) {
  const { isOneTake, maxSeconds } = options;
  const stage = useRef<HTMLDivElement>(null);
  const draft = project.use();
  const backing = useBacking(project);
  const camera = useCamera();
  const ticket = useTicket(!draft.openTake);
  const [timerSeconds, setTimerSeconds] = useState(0);
  const [chosenLength, setChosenLength] = useState<number>();
  const [isUndoing, setUndoing] = useState(false);
  useWakeLock();

  const { clips } = draft;
  const last = clips.at(-1);
  const used = lengthOf(clips);
  const { offered, length } = lengthsFor(
    { maxSeconds, duetSeconds: draft.duet?.seconds },
    used,
    chosenLength,
  );
  const room = length - used;
  const { phase, seconds, start, stop } = useShutter({
    ...{ project, room, ticket, timerSeconds, stream: camera.stream, layers: backing.layers },
    onKept: (isFull) => (isFull || isOneTake) && onEdit(),
  });

  const isIdle = phase === "idle";
  const hasRoom = room >= SHORTEST && clips.length < (isOneTake ? 1 : EDIT_LIMITS.clips);
  const isSetUp = Boolean(camera.stream) && !backing.isLoading && !(isOneTake && !ticket);
  const isReady = isIdle && hasRoom && isSetUp && !draft.openTake;
  const running = draft.openTake && phase !== "counting" ? clamp(seconds, 0, room) : 0;

  // Fetched with the first take, so that losing the connection doesn't put the editor out of reach.
  useEffect(() => {
    if (last) import("../editor/Editor.tsx").catch(() => {});
  }, [last]);

  const press = () => (isIdle ? isReady && start() : stop());
  const nextTimer = () => setTimerSeconds(NEXT_TIMER[timerSeconds] ?? 0);
  const whenIdle = (act: () => void) => () => isIdle && act();
  const keys = {
    " ": press,
    r: press,
    f: whenIdle(camera.flip),
    t: whenIdle(nextTimer),
    Backspace: whenIdle(() => setUndoing(Boolean(last))),
  };
  const betweenTakes = clsx(!isIdle && "invisible");
  const gallery = { kinds, onPick, multiple: true };

  return (
    <FullScreen title={t("Camera")} ref={stage} keys={keys} onClose={isIdle ? onClose : stop}>
      <Viewfinder
        {...camera}
        draft={draft}
        time={used + running}
        isRolling={phase === "recording" && seconds > 0}
      />
      <div className="relative flex w-full max-w-4xl flex-col gap-3 p-3 pt-[max(0.75rem,env(safe-area-inset-top))] pb-[max(1.25rem,env(safe-area-inset-bottom))]">
        <TakesBar clips={clips} running={running} length={length} />
        <div
          className={clsx("grid h-11 grid-cols-[auto_minmax(0,1fr)_auto] items-start gap-3", betweenTakes)}
        >
          <IconButton icon={X} label={t("Close")} variant="scrim" onClick={onClose} />
          <div className="text-center">
            {(!isOneTake || draft.sound) && (
              <SoundButton {...{ project, backing }} isFixed={options.sound?.isFixed} seconds={length} />
            )}
          </div>
          <SideControls {...{ project, timerSeconds }} onTimer={nextTimer} onFlip={camera.flip} />
        </div>

        <div className="mx-12 flex min-h-0 flex-1 flex-col items-center justify-center gap-4">
          {camera.fault && <ErrorPanel message={camera.fault} onRetry={camera.retry} className="max-w-md" />}
          {camera.fault && !isOneTake && (
            <FileButton {...gallery} label={t("Choose a video instead")} className={buttonClass({})}>
              <Images /> {t("Choose a video instead")}
            </FileButton>
          )}
          <div role="status">
            {!camera.stream && !camera.fault && <Badge tone="scrim">{t("Starting the camera...")}</Badge>}
            {phase === "counting" && seconds > 0 && (
              <span className="display grid size-44 place-items-center rounded-full bg-ink/75 text-d5">
                {seconds}
              </span>
            )}
            {phase === "recording" && <span className="sr-only">{t("Recording")}</span>}
          </div>
        </div>

        <div className="flex flex-col items-center gap-3">
          {isIdle && <Notices {...{ project, backing, isOneTake, hasRoom }} hasTicket={Boolean(ticket)} />}
          <div role="timer" className={clsx(isIdle && !last && "hidden")}>
            <Badge tone="scrim">
              {formatCountdown(used + running)} / {formatCountdown(Math.round(length))}
            </Badge>
          </div>
          {offered.length > 1 && (
            <Segmented
              label={t("Length")}
              value={String(length)}
              options={offered.map((each) => ({
                value: String(each),
                label: formatCountdown(Math.round(each)),
              }))}
              className={betweenTakes}
              onChange={(value) => setChosenLength(Number(value))}
            />
          )}
          <div className="grid w-full max-w-md grid-cols-[1fr_auto_1fr] items-center justify-items-center">
            <div className={betweenTakes}>
              {!isOneTake && (
                <FileButton
                  {...gallery}
                  label={t("Gallery")}
                  className="flex flex-col items-center gap-1 rounded-thumb"
                >
                  <span className={iconButtonClass({ variant: "scrim" })}>
                    <Images />
                  </span>
                  <span className="rounded-full bg-ink/75 px-2 text-xs font-bold">{t("Gallery")}</span>
                </FileButton>
              )}
            </div>
            <ShutterButton phase={phase} isReady={isReady} mayHold={timerSeconds === 0} onPress={press} />
            <div className={clsx("flex gap-3", (!isIdle || !last) && "invisible")}>
              <IconButton
                icon={Delete}
                label={t("Undo the last take")}
                variant="scrim"
                onClick={() => setUndoing(true)}
              />
              <IconButton icon={Check} label={t("Next")} variant="solid" onClick={onEdit} />
            </div>
          </div>
        </div>
      </div>
      {isUndoing && last && (
        <ConfirmDialog
          title={t("Delete the last take?")}
          description={t("That can't be undone.")}
          confirmLabel={t("Delete")}
          busy={false}
          onClose={() => setUndoing(false)}
          onConfirm={() => {
            project.update((current) => removeClip(current, last.id));
            setUndoing(false);
          }}
        />
      )}
    </FullScreen>
  );
}
