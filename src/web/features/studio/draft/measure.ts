// Reads a file with a video element that is never shown.
import type { Measures } from "./model.ts";
import { rounded } from "./timeline.ts";

const PATIENCE_MS = 20_000;
const PAST_ANY_END = 1e7;

/** False if the file can't be played, or the browser won't get to it. */
export function nextEvent(video: HTMLVideoElement, name: "loadedmetadata" | "seeked"): Promise<boolean> {
  return new Promise((resolve) => {
    video.addEventListener(name, () => resolve(true), { once: true });
    video.onerror = () => resolve(false);
    setTimeout(resolve, PATIENCE_MS, false);
  });
}

/** Phones have few decoders, so this one is given back at once. */
export async function withVideo<T>(url: string, use: (video: HTMLVideoElement) => Promise<T>) {
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
    preload: "auto",
  });
  video.src = url;
  try {
    return (await nextEvent(video, "loadedmetadata")) ? await use(video) : undefined;
  } finally {
    video.removeAttribute("src");
    video.load();
  }
}

/** Undefined if this browser can't read it. The width is 0 if it can't show its picture. */
export async function measure(file: Blob): Promise<Measures | undefined> {
  const url = URL.createObjectURL(file);
  const measures = await withVideo(url, async (video) => {
    // A recorder's WebM doesn't say how long it is, until it has been read to its end.
    if (!Number.isFinite(video.duration)) {
      video.currentTime = PAST_ANY_END;
      await nextEvent(video, "seeked");
    }
    const { duration, videoWidth: width, videoHeight: height } = video;
    return duration > 0 && Number.isFinite(duration)
      ? { seconds: rounded(duration), width, height }
      : undefined;
  });
  URL.revokeObjectURL(url);
  return measures;
}
