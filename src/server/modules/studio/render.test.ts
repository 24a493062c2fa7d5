import { describe, expect, test } from "vitest";
import { generate, refusal, useSite } from "../../testing/index.ts";
import { exec, expectColours, loudnessOf, quartersOf, saved, tracksOf } from "../media/testing/inspect.ts";

const site = useSite();
const RENDER = "/api/media/render";
const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

const take = (colour, shape = "90x160:r=30", hertz = 440) =>
  generate(
    "take.mp4",
    `-f lavfi -i color=${colour}:${shape}:d=2 -f lavfi -i sine=${hertz}:d=2 -pix_fmt yuv420p`,
  );

async function render(user, edit) {
  const { id } = await user.post(RENDER, edit);
  await site.drainJobs();
  const media = await user.get(`/api/media/${id}`);
  expect(media).toMatchObject({ status: "ready", error: null });
  return { media, path: saved(await user.get(media.url)) };
}

const read = async (...args) =>
  (await exec("ffmpeg", ["-v", "error", ...args, "-"], { encoding: "buffer", maxBuffer: 2 ** 26 })).stdout;

/** Every frame, as the pixels of a picture of this size. */
async function framesOf(path, width = 1, height = 1) {
  const all = await read(
    "-i",
    path,
    "-vf",
    `format=rgb24,scale=${width}:${height}:flags=area`,
    "-f",
    "rawvideo",
  );
  const size = width * height * 3;
  return Array.from({ length: all.length / size }, (_, at) => [...all.subarray(at * size, (at + 1) * size)]);
}

async function levelAt(path, hertz) {
  const filter = `bandpass=f=${hertz}:w=20,bandpass=f=${hertz}:w=20,volumedetect`;
  const { stderr } = await exec("ffmpeg", ["-i", path, "-vn", "-af", filter, "-f", "null", "-"]);
  return Number(stderr.match(/mean_volume: (\S+)/)[1]);
}

async function firstSoundAt(path) {
  const bytes = await read("-i", path, "-ac", "1", "-ar", "8000", "-f", "s8");
  return new Int8Array(bytes).findIndex((sample) => Math.abs(sample) > 8) / 8000;
}

test("unlike clips are cut and joined to the frame, under a sound that starts where it was told to", async () => {
  const ana = await site.user();
  const [red, blue] = [
    await ana.upload(await take("red")),
    await ana.upload(await take("blue", "160x90:r=24")),
  ];
  const beat = await ana.upload(await generate("beat.wav", "-f lavfi -i sine=2000:d=3 -af adelay=1800"));
  const { media, path } = await render(ana, {
    clips: [
      { mediaId: red.id, start: 0.5, end: 1.3 },
      { mediaId: blue.id, end: 0.7 },
      { mediaId: red.id, start: 1.5 },
    ],
    sound: { mediaId: beat.id, start: 1 },
    clipVolume: 0,
    coverSeconds: 1,
  });
  expect(media).toMatchObject({ width: 90, height: 160, durationSeconds: 2, coverSeconds: 1 });

  const frames = await framesOf(path, 1, 5);
  const middles = frames.map((pixels) => (pixels[8] > 128 ? "b" : "r")).join("");
  expect(middles).toBe("r".repeat(24) + "b".repeat(21) + "r".repeat(15));
  // The wide clip is shown whole, between bars.
  expectColours(frames[30].slice(0, 3), [0, 0, 0]);
  expectColours((await framesOf(saved(await ana.get(media.posterUrl)), 1, 5))[0].slice(6, 9), BLUE, 30);

  expect(await firstSoundAt(path)).toBeCloseTo(0.8, 1.7);
  expect(await levelAt(path, 2000)).toBeGreaterThan((await levelAt(path, 440)) + 30);
  expect(await loudnessOf(path)).toBeCloseTo(-16, 0);
});

test("the balance moves a clip's own sound against a track's, and an untouched picture is copied", async () => {
  const [ana, ben] = await site.users(2);
  const clip = await ana.upload(await take("red"));
  const song = await ben.upload(await generate("song.wav", "-f lavfi -i sine=2000:d=1"));
  await ben.post("/api/posts", { content: "My beat", mediaId: song.id });
  const [track] = await ana.get("/api/music?q=My beat");
  const own = async (clipVolume) => {
    const { path } = await render(ana, {
      clips: [{ mediaId: clip.id }],
      sound: { trackId: track.id },
      clipVolume,
    });
    return { path, lead: (await levelAt(path, 440)) - (await levelAt(path, 2000)) };
  };
  const [full, tenth] = [await own(1), await own(0.1)];
  expect(full.lead - tenth.lead).toBeCloseTo(20, -0.5);

  const pictureOf = (path) => read("-i", path, "-an", "-c", "copy", "-f", "md5");
  expect(await pictureOf(full.path)).toEqual(await pictureOf(saved(await ana.get(clip.url))));

  await ben.post(`/api/users/${ana.id}/block`);
  const again = ana.send("POST", RENDER, { clips: [{ mediaId: clip.id }], sound: { trackId: track.id } });
  expect(await refusal(again)).toBe("400 track_gone");
});

test("a text shows where and when it was put, whatever its characters", async () => {
  const ana = await site.user();
  const clip = await ana.upload(await take("red"));
  const text = "'];drawtext=x%{pts}\\ 舞 مرحبا 🔥";
  const texts = [{ text, start: 0.5, end: 1, y: 0, size: 0.1, look: "box", colour: "#0000ff" }];
  const frames = await framesOf((await render(ana, { clips: [{ mediaId: clip.id }], texts })).path, 1, 2);
  const shown = frames.map((pixels) => (pixels[2] > 40 ? "#" : ".")).join("");
  expect(shown).toBe(".".repeat(15) + "#".repeat(15) + ".".repeat(30));
  expectColours(frames[20].slice(3), RED);
});

test.each([
  ["beside", [BLUE, GREEN, BLUE, GREEN]],
  ["stacked", [BLUE, BLUE, GREEN, GREEN]],
])("a duet %s holds a shorter partner's last frame", async (layout, quarters) => {
  const [ana, ben] = await site.users(2);
  const theirs = await ben.upload(
    await generate("a.mp4", "-f lavfi -i color=blue:160x90:d=0.2 -pix_fmt yuv420p"),
  );
  const post = await ben.post("/api/posts", { content: "Join me", mediaId: theirs.id });
  const clips = [{ mediaId: (await ana.upload(await take("lime"))).id, end: 0.6 }];
  const { path } = await render(ana, { clips, duet: { postId: post.id, layout } });
  expectColours(await quartersOf(path), quarters);
  expect((await tracksOf(path))[0].nb_frames).toBe("18");
});

describe("sources", () => {
  test("are held while they are needed, charged once, and then given up", async () => {
    const ana = await site.user();
    const source = await ana.upload(
      await generate("a.mov", "-f lavfi -i color=red:320x240:d=2 -c:v rawvideo -pix_fmt uyvy422"),
    );
    await site.drainJobs();
    const used = async () => (await ana.get("/api/media/usage")).usedBytes;
    const before = await used();
    const { id } = await ana.post(RENDER, { clips: [{ mediaId: source.id, end: 1 }] });
    expect(await used()).toBeLessThan(before * 1.1);
    expect(await refusal(ana.send("DELETE", `/api/media/${source.id}`))).toBe("409 media_in_use");
    await site.drainJobs();
    expect(await ana.get("/api/media")).toMatchObject([{ media: { id, status: "ready" } }]);
    await ana.delete(`/api/media/${source.id}`);
  });

  test("get their other renditions once they are posted as they are", async () => {
    const ana = await site.user();
    const file = await generate("a.avi", "-f lavfi -i color=red:480x480:r=5:d=0.4");
    const { id } = await ana.sendResumably(file, "?for=editing");
    async function widths() {
      await site.drainJobs();
      return (await ana.get(`/api/media/${id}`)).renditions.map(({ width }) => width);
    }
    expect(await widths()).toEqual([360]);
    await ana.post("/api/posts", { content: "As it is", mediaId: id });
    expect(await widths()).toEqual([360, 480]);
  });

  test("that are taken back before the render runs are not used", async () => {
    const [ana, ben] = await site.users(2);
    const post = await ben.post("/api/posts", {
      content: "Join me",
      mediaId: (await ben.upload(await take("blue"))).id,
    });
    const clips = [{ mediaId: (await ana.upload(await take("red"))).id }];
    const { id } = await ana.post(RENDER, { clips, duet: { postId: post.id } });
    // The first run would race with the deletion, so it is a second that is watched.
    await site.drainJobs();
    await site.db
      .updateTable("media")
      .set({ status: "failed", failure: { code: "gave_up" } })
      .where("id", "=", id)
      .execute();
    await ben.delete(`/api/posts/${post.id}`);
    await ana.post(`/api/media/${id}/retry`);
    await site.drainJobs();
    expect(await ana.get(`/api/media/${id}`)).toMatchObject({ status: "failed", errorCode: "source_gone" });
  });
});

test("an edit that can't be made is refused at once, with the part at fault", async () => {
  const [ana, ben] = await site.users(2);
  const { id: mediaId } = await ana.upload(await take("red"));
  const silent = await ana.upload(await generate("a.mp4", "-f lavfi -i color=red:32x32:r=0.1:d=800"));
  const audio = await ana.upload(await generate("a.wav", "-f lavfi -i sine=d=1"));
  const theirs = await ben.upload(await take("blue"));
  await ben.post("/api/posts", { content: "Public, but mine", mediaId: theirs.id });
  const clips = [{ mediaId }];
  for (const [edit, code, field] of [
    [{ clips: [] }, "bad_input", "clips"],
    [{ clips: Array(31).fill({ mediaId }) }, "bad_input", "clips"],
    [{ clips: [{ mediaId }, { mediaId, start: 2 }] }, "bad_trim", "clips.1.end"],
    [{ clips: [{ mediaId }, { mediaId: audio.id }] }, "wrong_kind", "clips"],
    [{ clips: [{ mediaId: silent.id }, { mediaId: silent.id }] }, "too_long"],
    [{ clips: [{ mediaId: theirs.id }] }, "not_found"],
    [{ clips, sound: { mediaId: theirs.id } }, "not_found"],
    [{ clips, sound: {} }, "bad_input", "sound"],
    [{ clips, sound: { mediaId: silent.id } }, "no_sound", "sound"],
    [{ clips, sound: { mediaId: audio.id, start: 1 } }, "past_clip_end", "sound.start"],
    [{ clips, texts: [{ text: "Late", start: 2 }] }, "bad_text_time", "texts.0.start"],
    [{ clips, texts: [{ text: "\u{10FFF0}" }] }, "no_font", "texts.0.text"],
  ]) {
    const { body } = await ana.send("POST", RENDER, edit);
    expect([body.code, body.field], JSON.stringify(edit)).toEqual([code, field]);
  }

  for (let made = 0; made < 10; made++) await ana.post(RENDER, { clips });
  expect(await refusal(ana.send("POST", RENDER, { clips }))).toBe("409 too_many_renders");
  for (const { media } of await ana.get("/api/media"))
    if (media.status === "processing") await ana.delete(`/api/media/${media.id}`);
});

test("one take is claimed only for a take that had time to be recorded, and that no edit has changed", async () => {
  const [ana, ben] = await site.users(2);
  const ticketOf = async (user) => (await user.post("/api/camera/ticket")).ticket;
  const file = await generate("a.mp4", "-f lavfi -i color=red:64x64:r=10:d=20 -pix_fmt yuv420p");
  const send = (ticket) => ana.sendResumably(file, `?for=editing&ticket=${ticket}`);
  const [ticket, anothers] = [await ticketOf(ana), await ticketOf(ben)];
  expect((await send(ticket)).isOneTake).toBe(false);
  await site.moveClock(20);
  expect((await send(anothers)).isOneTake).toBe(false);
  const { id: mediaId, isOneTake } = await send(ticket);
  expect(isOneTake).toBe(true);

  const staysOneTake = async (edit) => (await ana.post(RENDER, edit)).isOneTake;
  const { media } = await render(ana, { clips: [{ mediaId, start: 0.3 }] });
  expect(media.isOneTake).toBe(true);
  expect(await staysOneTake({ clips: [{ mediaId: media.id, start: 0.9 }] })).toBe(false);
  expect(await staysOneTake({ clips: [{ mediaId, end: 15 }] })).toBe(false);
  expect(await staysOneTake({ clips: [{ mediaId }, { mediaId }] })).toBe(false);
  expect(await staysOneTake({ clips: [{ mediaId }], texts: [{ text: "Hi" }] })).toBe(false);
});
