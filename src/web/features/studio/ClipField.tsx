// The one way to add a video to anything: a file field with the camera and the editor behind it.
import { useEffect, useEffectEvent } from "react";
import type { Media } from "../../../contract/api/media.ts";
import { t } from "../../../contract/words.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { useMe } from "../accounts/index.ts";
import { MediaField, type MediaFieldProps } from "../media/index.ts";
import { withOptions } from "./draft/beginning.ts";
import { hasChanges } from "./draft/edit-list.ts";
import { projectFor } from "./draft/project.ts";
import { OneTakeStart } from "./OneTakeStart.tsx";
import { type ClipOptions, hasCamera, type MadeClip } from "./options.ts";
import { UnfinishedClip } from "./UnfinishedClip.tsx";
import { useScreen } from "./use-screen.ts";

const DARK = <div className="fixed inset-0 z-50 bg-ink" />;
const Camera = lazyNamed("Camera", () => import("./camera/Camera.tsx"), DARK);
const Editor = lazyNamed("Editor", () => import("./editor/Editor.tsx"), DARK);

interface ClipFieldProps
  extends Omit<MediaFieldProps, "onRecord" | "onPick" | "picker" | "editing">,
    ClipOptions {
  /** Opens the camera at once, unless the field already holds something. */
  opensCamera?: boolean;
  onMade?(made: MadeClip): void;
}

export function ClipField({ opensCamera, sound, isOneTake, duet, onMade, ...field }: ClipFieldProps) {
  const project = projectFor(useMe()?.id, field.slotName);
  const draft = project.use();
  const slot = project.slot.state.use();
  const [screen, setScreen] = useScreen(field.slotName);
  const options = { sound, isOneTake, duet, maxSeconds: field.maxSeconds };
  const hasClips = draft.clips.length > 0;
  const isRender = hasClips && !draft.sources.some(({ mediaId }) => mediaId === draft.heldId);

  const begin = () => project.update((latest) => withOptions(latest, options));
  function open(next: "camera" | "editor") {
    begin();
    setScreen(next);
  }
  const close = () => setScreen("field");
  const record = hasCamera() ? () => open("camera") : undefined;
  /** Takes lead back to the camera, where more can be added or the last undone. */
  const isOnSet = record && !draft.heldId && draft.sources.some(({ isTake }) => isTake);

  const greet = useEffectEvent(() => {
    if (!screen && opensCamera && record && slot.phase === "empty" && !hasClips) record();
    else if (!screen || slot.phase === "sending") close();
  });
  useEffect(() => {
    if (slot.phase !== "restoring") greet();
  }, [slot.phase]);

  // A host's beat may be known only once the camera is open.
  const takeBeat = useEffectEvent(() => screen && screen !== "field" && begin());
  const beatId = sound?.isFixed && sound.trackId;
  useEffect(() => {
    if (beatId) takeBeat();
  }, [beatId]);

  /** A lone file with nothing to be mixed in needs no editing. */
  function pick(files: File[], needsMixing: boolean) {
    const [first] = files;
    const isPhoto = first?.type.startsWith("image/");
    if (first && !hasClips && (isPhoto || (files.length === 1 && !needsMixing))) {
      project.discard();
      project.slot.pick(first);
      return close();
    }
    open("editor");
    project.addClips(files);
  }

  function edit(media: Media) {
    project.adopt(media, "name" in slot ? slot.name : "");
    open("editor");
  }

  const unfinished = (
    <UnfinishedClip project={project} onContinue={() => open(isOnSet ? "camera" : "editor")} />
  );
  return (
    <>
      <MediaField
        {...field}
        onRecord={record}
        onPick={(file) => pick([file], Boolean(sound || duet))}
        picker={hasClips ? unfinished : isOneTake && <OneTakeStart onRecord={record} />}
        editing={{
          isRender,
          note:
            hasClips &&
            hasChanges(draft) &&
            t("Your latest changes aren't in it yet. Press Edit, then Done."),
          onEdit: edit,
          // Its takes stay, since they can't be picked again as a file can.
          onRemove: () =>
            isRender && project.update((latest) => ({ ...latest, heldId: undefined, made: undefined })),
        }}
      />
      {screen === "camera" && (
        <Camera
          project={project}
          options={options}
          kinds={hasClips ? ["video"] : field.kinds}
          onPick={(files) => pick(files, Boolean(draft.sound || draft.duet || draft.heldId))}
          onEdit={() => setScreen((current) => (current === "camera" ? "editor" : current))}
          onClose={close}
        />
      )}
      {screen === "editor" && hasClips && (
        <Editor
          project={project}
          options={options}
          onRecord={record}
          onClose={isOnSet ? record : close}
          onDone={(made) => {
            close();
            onMade?.(made);
          }}
        />
      )}
    </>
  );
}
