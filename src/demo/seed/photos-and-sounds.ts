import { transact } from "../../server/platform/database/index.ts";
import { type Platform, within } from "../../server/platform/platform.ts";
import { SAMPLE_RATE, synthesiseSong } from "../art/beat.ts";
import { PHOTO_SIZE } from "../art/clip-script.ts";
import { encodeSound, waveformOf } from "../art/encode-sound.ts";
import { PHOTOS, type SamplePhoto, type SampleSound, SOUNDS } from "../content/photos-and-sounds.ts";
import { inParallel } from "./in-parallel.ts";
import { castId } from "./people.ts";
import { addReadyAudio, addReadyPhoto } from "./ready-media.ts";

async function addPhoto(platform: Platform, ownerId: number, photo: SamplePhoto): Promise<number> {
  const { drawPhoto } = await import("../art/scene.ts");
  const poster = await drawPhoto({ ...photo, move: "rock" });
  return addReadyPhoto(platform, { ...PHOTO_SIZE, ownerId, poster });
}

function addSound(platform: Platform, ownerId: number, { tune }: SampleSound): Promise<number> {
  const samples = synthesiseSong(tune);
  const audio = { ownerId, durationSeconds: samples.length / SAMPLE_RATE, waveform: waveformOf(samples) };
  return addReadyAudio(platform, audio, (path) => encodeSound(samples, path));
}

/** Adds those that are missing. It draws in this process, so call it only before the site listens. */
export async function seedPhotosAndSounds(platform: Platform): Promise<void> {
  const rows = await platform.db.selectFrom("demoClips").select("name").execute();
  const samples = Object.entries<SamplePhoto | SampleSound>({ ...SOUNDS, ...PHOTOS });
  const missing = samples.filter(([name]) => !rows.some((row) => row.name === name));
  await inParallel(missing, ([name, sample]) =>
    transact(platform.db, async (tx) => {
      const inside = within(platform, tx);
      const ownerId = await castId(tx, sample.owner);
      const mediaId = await ("tune" in sample
        ? addSound(inside, ownerId, sample)
        : addPhoto(inside, ownerId, sample));
      await tx.insertInto("demoClips").values({ name, mediaId }).execute();
    }),
  );
}
