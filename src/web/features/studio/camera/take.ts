// Records one take into a draft, in step with what is heard. It outlives the screen that started it.
import { MAX_UPLOAD_BYTES } from "../../../../contract/media.ts";
import { t } from "../../../../contract/words.ts";
import { newId } from "../draft/model.ts";
import type { Project } from "../draft/project.ts";
import { savePiece } from "../draft/saved-files.ts";
import { lengthOf } from "../draft/timeline.ts";
import { type Layer, now, playLayers } from "../sound/audio.ts";

/** Best first. The site can copy H.264 in MP4, where it must encode the others. */
const TYPES = [
  "video/mp4;codecs=avc1,mp4a.40.2",
  "video/mp4;codecs=avc1,opus",
  "video/webm;codecs=vp8,opus",
  "video/mp4",
];
/** Chromium hands MP4 over only at keyframes, and a reload loses what it has not handed over. */
const QUALITY = { videoBitsPerSecond: 4_000_000, videoKeyFrameIntervalDuration: 1_000 };
const PIECE_MS = 500;
/** A take that is empty after this long was not too short: the recorder has failed. */
const FIRST_PIECE_SECONDS = 1;
/** The recorder runs before the sound and after it, so that both cuts fall on real frames. */
const RUN_UP = 0.2;
const RUN_OUT_MS = 200;
const MOST_BYTES = MAX_UPLOAD_BYTES * 0.95;

export interface TakeSetup {
  project: Project;
  stream: MediaStream;
  layers: Layer[];
  /** The most that it may last. */
  room: number;
  ticket?: string;
}

/** How long the device takes to deliver what it sees and hears, where it says. */
const captureLatency = (stream: MediaStream) =>
  Math.max(...stream.getTracks().map((track) => (track.getSettings() as { latency?: number }).latency ?? 0));

export type Take = ReturnType<typeof startTake>;

export function startTake({ project, stream, layers, room, ticket }: TakeSetup) {
  const { clips, sound, duet } = project.get();
  const isTimed = Boolean(sound || duet);
  const { width = 0, height = 0 } = stream.getVideoTracks()[0]?.getSettings() ?? {};
  const latency = captureLatency(stream);
  const mimeType = TYPES.find((type) => MediaRecorder.isTypeSupported(type));
  const recorder = new MediaRecorder(stream, { mimeType, ...QUALITY });

  // A recording's clock starts with this call. Its `start` event waits for the first bytes, up to 130 ms more.
  const zero = now();
  recorder.start(PIECE_MS);
  const playing = playLayers(layers, lengthOf(clips), isTimed ? RUN_UP : 0);

  const id = newId();
  const pieces: Blob[] = [];
  const writes: Promise<unknown>[] = [];
  let until: number | undefined;
  const describe = () => ({
    id,
    room,
    until,
    lead: isTimed ? playing.heardAt() - zero + latency : undefined,
  });
  const note = () =>
    project.update((draft) => (draft.openTake?.id === id ? { ...draft, openTake: describe() } : draft));
  const source = { id, ticket, isTake: true, name: t("Take {number}", { number: clips.length + 1 }) };
  project.update((draft) => ({ ...draft, sources: [...draft.sources, source], openTake: describe() }));

  function stop(isUrgent = false): void {
    if (until !== undefined) return;
    until = now() - zero + latency;
    playing.stop();
    note();
    if (isTimed && !isUrgent) setTimeout(() => recorder.stop(), RUN_OUT_MS);
    else recorder.stop();
  }

  recorder.ondataavailable = ({ data }) => {
    if (data.size === 0) return;
    writes.push(savePiece(id, pieces.push(data) - 1, data));
    note();
    if (new Blob(pieces).size > MOST_BYTES) stop();
  };

  async function keep(): Promise<boolean> {
    await new Promise((resolve) => recorder.addEventListener("stop", resolve));
    // It also stops by itself, when the camera is lost.
    stop(true);
    // Until every piece is saved it stays open, so that a reload goes by the pieces that there are.
    await Promise.all(writes);
    const file = pieces[0] && new Blob(pieces, { type: pieces[0].type });
    const seconds = until ?? 0;
    const isKept = await project.closeTake(file, file && { width, height, seconds });
    if (!file && seconds > FIRST_PIECE_SECONDS) throw new Error("The recorder gave nothing.");
    return isKept;
  }

  return {
    stop,
    /** Negative during the run-up. */
    seconds: () => (until === undefined ? now() : zero + until) - playing.heardAt(),
    /** Resolves to whether it was long enough to keep. */
    kept: keep(),
  };
}
