import { type RefObject, useEffect, useState } from "react";
import { playHls, playWebRtc } from "./transports.ts";

const RETRY_MS = 1_500;
/** How long a transport may go without a new frame. An HLS playlist takes a while to fill. */
const PATIENCE_MS = { webrtc: 6_000, hls: 20_000 };

type Transport = keyof typeof PATIENCE_MS;

/** Resolves once the picture has stood still, or not come, for `patienceMs`. */
function untilStalled(video: HTMLVideoElement, patienceMs: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    let seen = 0;
    const timer = setInterval(() => {
      const frames = video.getVideoPlaybackQuality().totalVideoFrames || video.currentTime;
      const hasPicture = video.videoWidth > 0;
      // Browsers draw no frames for a video that is paused or out of sight.
      if (!hasPicture || (frames === seen && !video.paused && !document.hidden)) resolve();
      seen = frames;
    }, patienceMs);
    signal.addEventListener("abort", () => clearInterval(timer));
  });
}

/**
 * Feeds the video by WebRTC, or by HLS when that gives no picture. Whichever gave a picture is tried
 * again after a drop. Returns the transport that is showing one now.
 */
export function useLiveSource(
  ref: RefObject<HTMLVideoElement | null>,
  whepUrl: string | null,
  hlsUrl: string | null,
): Transport | null {
  const [showing, setShowing] = useState<Transport | null>(null);

  useEffect(() => {
    const video = ref.current;
    if (!video || !hlsUrl) return;
    let attempt = new AbortController();
    let retry: number | undefined;

    const play = async (transport: Transport) => {
      attempt = new AbortController();
      const { signal } = attempt;
      let gavePicture = false;
      const onPicture = () => {
        gavePicture = true;
        setShowing(transport);
      };
      video.addEventListener("loadeddata", onPicture, { signal });
      const feed =
        transport === "webrtc" && whepUrl
          ? playWebRtc(video, whepUrl, signal)
          : playHls(video, hlsUrl, signal);
      await Promise.race([feed.catch(() => {}), untilStalled(video, PATIENCE_MS[transport], signal)]);
      if (signal.aborted) return;
      attempt.abort();
      setShowing(null);
      if (transport === "webrtc" && !gavePicture) play("hls");
      else retry = window.setTimeout(play, RETRY_MS, whepUrl && !gavePicture ? "webrtc" : transport);
    };

    play(whepUrl ? "webrtc" : "hls");
    return () => {
      attempt.abort();
      clearTimeout(retry);
      setShowing(null);
    };
  }, [ref, whepUrl, hlsUrl]);

  return showing;
}
