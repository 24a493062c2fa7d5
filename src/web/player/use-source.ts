import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { Media } from "../../contract/api/media.ts";
import { savesData, wantedQuality } from "./preferences.ts";
import { chooseRendition } from "./quality.ts";

const STALL_MS = 2_500;
/** Chromium reports no link as faster than this, so it means "fast", not a speed. */
const REPORTED_CEILING_MBPS = 10;

function readConnection() {
  const { connection } = navigator as { connection?: { downlink?: number; saveData?: boolean } };
  const megabits = connection?.downlink;
  return {
    bitsPerSecond: megabits && megabits < REPORTED_CEILING_MBPS ? megabits * 1e6 : undefined,
    savesData: savesData.get() || (connection?.saveData ?? false),
  };
}

/** Counts the times that playback has waited too long for data. */
function useStalls(video: RefObject<HTMLVideoElement | null>): number {
  const [stalls, setStalls] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    let timer: number | undefined;
    const on = (event: string, listener: () => void) =>
      video.current?.addEventListener(event, listener, listening);
    const stopTimer = () => clearTimeout(timer);
    on("waiting", () => {
      stopTimer();
      timer = window.setTimeout(() => setStalls((count) => count + 1), STALL_MS);
    });
    for (const event of ["playing", "pause", "error"]) on(event, stopTimer);
    return () => {
      listening.abort();
      stopTimer();
    };
  }, [video]);
  return stalls;
}

/** A download holds one of the browser's six connections, even once its element is paused or off the page. */
function unload(element: HTMLVideoElement): void {
  element.removeAttribute("src");
  element.load();
}

/**
 * Gives the element the file that suits its size and the connection. It chooses again, and keeps the place,
 * when the reader picks a quality, enlarges the clip or meets a stall, and when a draft is replaced, but not
 * merely as better files appear.
 */
export function useSource(
  video: RefObject<HTMLVideoElement | null>,
  clip: Media,
  {
    isFullScreen,
    isLarge,
    isUnloaded,
  }: { isFullScreen?: boolean; isLarge?: boolean; isUnloaded?: boolean } = {},
): void {
  // Shrinking again is no reason to fetch another file.
  const [hasGrown, setGrown] = useState(false);
  if (isLarge && !hasGrown) setGrown(true);
  const wanted = wantedQuality.use();
  const stalls = useStalls(video);
  const loadedId = useRef(clip.id);
  const hasWanted = clip.renditions.some(({ label }) => label === wanted);

  const choose = useEffectEvent(() => {
    const element = video.current;
    if (!element) return;
    if (isUnloaded) return unload(element);
    const frame = isFullScreen ? screen : element.getBoundingClientRect();
    const shownPixels = Math.min(frame.width, frame.height) * devicePixelRatio;
    const url =
      chooseRendition(clip.renditions, { wanted, shownPixels, stalls, ...readConnection() })?.url ?? clip.url;
    if (!url || url === element.getAttribute("src")) return;

    const place = loadedId.current === clip.id ? element.currentTime : 0;
    loadedId.current = clip.id;
    element.src = url;
    if (place > 0) element.currentTime = place;
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: these are the occasions for choosing again
  useLayoutEffect(
    () => choose(),
    [clip.id, clip.status, wanted, hasWanted, stalls, isFullScreen, hasGrown, isUnloaded],
  );

  const leaveDraft = useEffectEvent(() => {
    const element = video.current;
    const url = element?.getAttribute("src");
    if (!element || !url || clip.renditions.some((rendition) => rendition.url === url)) return;
    const { paused, currentTime, playbackRate } = element;
    choose();
    // A new source stops a clip that was playing, and `autoplay` would start one that was paused.
    element.playbackRate = playbackRate;
    if (!paused) element.play().catch(() => {});
    else if (currentTime > 0) element.pause();
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a draft is the smallest rendition
  useLayoutEffect(() => leaveDraft(), [clip.renditions[0]?.url]);

  useEffect(() => {
    const element = video.current;
    return () => {
      if (element && !element.isConnected) unload(element);
    };
  }, [video]);
}
