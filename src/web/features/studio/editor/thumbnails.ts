// Small pictures of a video's frames, made one video at a time.
import { nextEvent, withVideo } from "../draft/measure.ts";

const SHORT_SIDE = 96;

const made = new Map<string, HTMLCanvasElement>();
let queue: Promise<unknown> = Promise.resolve();

async function grab(video: HTMLVideoElement, time: number): Promise<HTMLCanvasElement | undefined> {
  video.currentTime = time;
  if (!(await nextEvent(video, "seeked")) || video.videoWidth === 0) return undefined;
  const scale = SHORT_SIDE / Math.min(video.videoWidth, video.videoHeight);
  const [width, height] = [Math.round(video.videoWidth * scale), Math.round(video.videoHeight * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(video, 0, 0, width, height);
  return canvas;
}

/** Calls `show` for each of these times, as its picture is ready. Returns the way to cancel. */
export function loadThumbnails(
  url: string,
  times: number[],
  show: (index: number, picture: HTMLCanvasElement) => void,
): () => void {
  let isWanted = true;
  const keyOf = (time: number) => `${url}@${time}`;

  async function grabMissing(video: HTMLVideoElement) {
    for (const [index, time] of times.entries()) {
      const picture = isWanted ? (made.get(keyOf(time)) ?? (await grab(video, time))) : undefined;
      if (!picture || !isWanted) return;
      made.set(keyOf(time), picture);
      show(index, picture);
    }
  }

  const known = times.flatMap((time) => made.get(keyOf(time)) ?? []);
  if (known.length === times.length) for (const [index, picture] of known.entries()) show(index, picture);
  else queue = queue.then(() => (isWanted ? withVideo(url, grabMissing) : undefined));
  return () => {
    isWanted = false;
  };
}

export const forgetThumbnails = () => made.clear();
