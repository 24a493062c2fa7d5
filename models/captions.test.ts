import { expect, test } from "vitest";
import { generate, scratchPath } from "../src/server/testing/index.ts";
import { useSiteWithModels } from "./site.ts";
import { speak, WORDLESS } from "./sounds.ts";

const site = useSiteWithModels();

/** Uploads a video of this sound after `delay` seconds of silence, and waits until it has been listened to. */
async function listenedTo(user, write, delay = 0) {
  const wav = scratchPath("sound.wav");
  write(wav);
  const inputs = `-f lavfi -i color=red:64x64:r=10 -i ${wav} -af adelay=${delay * 1000}:all=1`;
  const { id } = await user.upload(await generate("clip.mp4", `${inputs} -shortest -pix_fmt yuv420p`));
  const read = () => user.get(`/api/media/${id}`);
  await expect
    .poll(read)
    .toSatisfy(({ captions, transcription }) => captions.length > 0 || transcription === "no_speech");
  return read();
}

test("speech becomes timed captions unasked, and can be searched for", async () => {
  const ana = await site.user();
  const words = "Welcome to the final. Please watch both of the videos, and then vote for the winner.";
  const media = await listenedTo(ana, (path) => speak(path, words), 5);
  expect(media.captions).toMatchObject([{ language: "en", isAutomatic: true }]);
  const track = String(await ana.get(media.captions[0].url));
  expect(track).toMatch(/welcome to the final/i);
  expect(Number(track.match(/00:00:([\d.]+) -->/)[1])).toBeCloseTo(5, -0.3);

  const post = await ana.post("/api/posts", { content: "Listen", mediaId: media.id });
  expect(await site.guest().get("/api/search/posts?q=welcome")).toMatchObject([{ id: post.id }]);
});

test.each(Object.keys(WORDLESS))("%s gets no captions", async (name) => {
  const ana = await site.user();
  const { captions } = await listenedTo(ana, WORDLESS[name]);
  expect(await Promise.all(captions.map(async ({ url }) => String(await ana.get(url))))).toEqual([]);
});
