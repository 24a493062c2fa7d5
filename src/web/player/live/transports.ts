// Each feeds a video element until `signal` aborts, and settles when it can't go on.
import { negotiate, onThisSite, untilLost } from "../../lib/webrtc.ts";

export async function playWebRtc(video: HTMLVideoElement, url: string, signal: AbortSignal): Promise<void> {
  const peer = new RTCPeerConnection();
  for (const kind of ["video", "audio"]) peer.addTransceiver(kind, { direction: "recvonly" });
  // Only tracks that the stream really has: a silent place for sound would hold up the picture.
  const media = new MediaStream();
  peer.addEventListener("track", ({ track }) => media.addTrack(track));
  await negotiate(peer, url, signal);
  if (signal.aborted) return;
  video.srcObject = media;
  signal.addEventListener("abort", () => {
    video.srcObject = null;
  });
  await untilLost(peer, signal);
}

function playNatively(video: HTMLVideoElement, url: string, signal: AbortSignal): Promise<void> {
  video.src = url;
  return new Promise((resolve) => {
    for (const type of ["error", "ended"]) video.addEventListener(type, () => resolve(), { signal });
    signal.addEventListener("abort", () => {
      video.removeAttribute("src");
      video.load();
      resolve();
    });
  });
}

export async function playHls(video: HTMLVideoElement, url: string, signal: AbortSignal): Promise<void> {
  // iPhones have only the managed kind, which hls.js also drives.
  if (!("MediaSource" in window || "ManagedMediaSource" in window))
    return playNatively(video, onThisSite(url), signal);
  // The light build can't play sound that comes in a playlist of its own.
  const { default: Hls } = await import("hls.js");
  if (signal.aborted) return;
  // Fragmented MP4 needs no converting, so a worker would only cost a looser security policy.
  const hls = new Hls({ enableWorker: false, maxLiveSyncPlaybackRate: 1.5, backBufferLength: 10 });
  hls.loadSource(onThisSite(url));
  hls.attachMedia(video);
  return new Promise((resolve) => {
    hls.on(Hls.Events.ERROR, (_event, { fatal }) => fatal && resolve());
    signal.addEventListener("abort", () => {
      hls.destroy();
      resolve();
    });
  });
}
