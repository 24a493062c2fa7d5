// A video that is nobody's upload: some uploads' clips in turn, among pictures of ours.
import { join } from "node:path";
import type { Platform } from "../../platform/platform.ts";
import type { Overlay, Still, VideoComposition } from "./convert/composition.ts";
import { sourceGone } from "./convert/faults.ts";
import { bitrateCap, type Clip, SOUND_BITRATE } from "./convert/plan.ts";
import { probeRecording } from "./convert/probe.ts";
import { inSeconds, NICENESS } from "./convert/programs.ts";
import { composeVideo } from "./convert/video.ts";
import { fileKey } from "./files.ts";
import { listPlayable } from "./processing/source.ts";
import { withRoom } from "./room.ts";

/** Images are PNGs of the frame's size. A clip is played from its start. */
type Shot = { seconds: number } & ({ image: string } | { mediaId: number; overlay: string });

interface Montage {
  shots: Shot[];
  frame: VideoComposition["frame"];
}

interface Making {
  folder: string;
  signal: AbortSignal;
  /** Hears how much is done, from 0 to 1. */
  onProgress(share: number): void;
}

const LIMIT_SECONDS = 15 * 60;

const secondsOf = (shots: Shot[]) => shots.reduce((sum, { seconds }) => sum + seconds, 0);

/** The smallest that is sharp enough. Unlike an original, a rendition is quick to decode and already levelled. */
async function findRendition({ db }: Platform, mediaId: number, side: number): Promise<string> {
  const files = await listPlayable(db, mediaId);
  const file = files.findLast(({ width, height }) => Math.min(width ?? 0, height ?? 0) >= side) ?? files[0];
  if (!file) throw sourceGone();
  return fileKey(mediaId, file.name);
}

async function withPieces(
  platform: Platform,
  montage: Montage,
  use: (pieces: (Clip | Still)[]) => Promise<void>,
  pieces: (Clip | Still)[] = [],
): Promise<void> {
  const shot = montage.shots[pieces.length];
  if (!shot) return use(pieces);
  const next = (piece: Clip | Still) => withPieces(platform, montage, use, [...pieces, piece]);
  if ("image" in shot) return next({ image: shot.image, lengthSeconds: shot.seconds });
  const key = await findRendition(
    platform,
    shot.mediaId,
    Math.min(montage.frame.width, montage.frame.height),
  );
  return platform.storage.withFile(key, async (path) =>
    next({ ...(await probeRecording(path)), path, startSeconds: 0, lengthSeconds: shot.seconds }),
  );
}

function overlaysOf({ shots, frame: { width, height, frameRate } }: Montage): Overlay[] {
  // Half a frame early, since that is where a cut is rounded to.
  const cutAt = (index: number) => Number((secondsOf(shots.slice(0, index)) - 0.5 / frameRate).toFixed(4));
  const box = { left: 0, top: 0, width, height };
  return shots.flatMap((shot, index) =>
    "overlay" in shot ? { image: shot.overlay, box, start: cutAt(index), end: cutAt(index + 1) } : [],
  );
}

/** Makes it behind all other work and stores it under `key`, in nobody's quota. It checks no access. */
export async function storeMontage(platform: Platform, key: string, montage: Montage, making: Making) {
  const { frame, shots } = montage;
  const seconds = secondsOf(shots);
  const bytes = Math.ceil((seconds * (bitrateCap({ ...frame, isCopy: false }) + SOUND_BITRATE)) / 8);
  const path = join(making.folder, "montage.mp4");
  const { onProgress, ...place } = making;
  const workshop = { ...place, niceness: NICENESS.background, endsAt: inSeconds(LIMIT_SECONDS) };
  await withRoom(platform, { ownerId: null, bytes }, async () => {
    await withPieces(platform, montage, (pieces) =>
      composeVideo(
        { pieces, volume: 1, backing: [], overlays: overlaysOf(montage), frame },
        path,
        workshop,
        onProgress,
      ),
    );
    await platform.storage.put(key, path);
  });
}
