// Sends the camera by WHIP, and keeps at it until the stream is over.
import type { OwnStream } from "../../../contract/api/live.ts";
import { t } from "../../../contract/words.ts";
import { ApiError, api, hasCode } from "../../lib/api.ts";
import { toast } from "../../lib/toast.ts";
import { negotiate, untilLost } from "../../lib/webrtc.ts";
import { deviceFault, release } from "../media/index.ts";
import { type Broadcast, currentBroadcast } from "./broadcast.ts";
import { cameraChoice, openDevices, QUALITIES, videoConstraints } from "./camera.ts";

const RETRY_MS = 2_000;
const UNREACHABLE = t("Your video isn't getting through. Check your connection.");

let running: AbortController | undefined;
let videoSender: RTCRtpSender | undefined;

function update(changes: Partial<Broadcast>): void {
  const broadcast = currentBroadcast.get();
  if (broadcast) currentBroadcast.set({ ...broadcast, ...changes });
}

/** HLS can't carry VP8, which browsers would choose, so that goes last. */
function preferH264(transceiver: RTCRtpTransceiver): void {
  const codecs = RTCRtpReceiver.getCapabilities("video")?.codecs ?? [];
  const rank = ({ mimeType }: RTCRtpCodec) => ["video/VP9", "video/H264"].indexOf(mimeType);
  transceiver.setCodecPreferences?.(codecs.toSorted((a, b) => rank(b) - rank(a)));
}

function addTracks(peer: RTCPeerConnection, media: MediaStream): void {
  for (const track of media.getTracks()) {
    const maxBitrate = track.kind === "video" ? QUALITIES[cameraChoice.get().quality].bitrate : 128_000;
    const sending = peer.addTransceiver(track, { direction: "sendonly", sendEncodings: [{ maxBitrate }] });
    if (track.kind !== "video") continue;
    preferH264(sending);
    videoSender = sending.sender;
    // A weak connection then costs frames, not size, which keeps the recording in one piece.
    const parameters = {
      ...videoSender.getParameters(),
      degradationPreference: "maintain-resolution",
    } as const;
    videoSender.setParameters(parameters).catch(() => {});
  }
}

/** Resolves when the connection is lost. */
async function sendOnce(whipUrl: string, media: MediaStream, stopped: AbortSignal): Promise<void> {
  const attempt = new AbortController();
  stopped.addEventListener("abort", () => attempt.abort(), { signal: attempt.signal });
  const peer = new RTCPeerConnection();
  peer.addEventListener("connectionstatechange", () => {
    if (peer.connectionState === "connected") update({ state: "live", fault: undefined });
  });
  try {
    addTracks(peer, media);
    await negotiate(peer, whipUrl, attempt.signal);
    await untilLost(peer, attempt.signal);
  } finally {
    attempt.abort();
    peer.close();
  }
}

async function keepSending(streamId: number, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    let fault = UNREACHABLE;
    try {
      // Asked each time, since the key may have been reset or the stream ended.
      const { current } = await api("GET /api/live/setup");
      const media = currentBroadcast.get()?.media;
      if (signal.aborted) return;
      if (current?.id !== streamId || !media) return stopBroadcast();
      await sendOnce(current.whipUrl, media, signal);
    } catch (error) {
      if (hasCode(error, "signed_out")) return stopBroadcast();
      if (error instanceof ApiError) fault = error.reason;
    }
    if (signal.aborted) return;
    update({ state: "reconnecting", fault });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Only unplugging or the system ends a track in this way. Stopping it ourselves doesn't. */
function replaceWhenLost(camera: MediaStreamTrack): void {
  camera.addEventListener("ended", () => {
    toast({ title: t("Your camera stopped"), description: t("Looking for another one."), destructive: true });
    switchCamera("");
  });
}

/** Takes over `media`, and releases it when the broadcast stops. */
export function startBroadcast({ id, battleId }: OwnStream, media: MediaStream): void {
  stopBroadcast();
  running = new AbortController();
  const { signal } = running;
  window.addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
  currentBroadcast.set({ streamId: id, battleId, media, state: "connecting", isMuted: false });
  media.getVideoTracks().forEach(replaceWhenLost);
  keepSending(id, signal);
}

/** Stops sending. It doesn't end the stream. */
export function stopBroadcast(): void {
  running?.abort();
  const broadcast = currentBroadcast.get();
  if (broadcast) release(broadcast.media);
  currentBroadcast.set(null);
}

export function setMuted(isMuted: boolean): void {
  for (const track of currentBroadcast.get()?.media.getAudioTracks() ?? []) track.enabled = !isMuted;
  update({ isMuted });
}

export async function switchCamera(cameraId: string): Promise<void> {
  const before = currentBroadcast.get()?.media;
  if (!before) return;
  const open = (id: string) =>
    openDevices((exact) => ({ video: videoConstraints({ ...cameraChoice.get(), cameraId: id }, exact) }));
  // A phone opens one camera at a time.
  for (const track of before.getVideoTracks()) track.stop();
  const camera = await open(cameraId).catch((error: Error) => {
    toast({
      title: t("Couldn't switch camera"),
      description: deviceFault(error, "camera"),
      destructive: true,
    });
    return open(cameraChoice.get().cameraId).catch(() => null);
  });
  const track = camera?.getVideoTracks()[0];
  if (!track) return;
  if (currentBroadcast.get()?.media !== before) return track.stop();
  replaceWhenLost(track);
  update({ media: new MediaStream([track, ...before.getAudioTracks()]) });
  // Between connections there is nothing to replace: the next one takes the new track.
  await videoSender?.replaceTrack(track).catch(() => {});
}
