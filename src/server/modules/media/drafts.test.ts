import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { MEDIA_LIMITS } from "../../../contract/media.ts";
import { generate, useSite } from "../../testing/index.ts";
import { justVideo } from "./convert/composition.ts";
import { planDraft } from "./convert/cost.ts";
import { diskFull } from "./convert/faults.ts";
import { probeRecording } from "./convert/probe.ts";
import { makePlayable } from "./convert/video.ts";
import { neededFiles, setGrant, setReservation } from "./index.ts";
import { emptyFolder, exec, saved, tracksOf } from "./testing/inspect.ts";

const site = useSite({ env: { LOG_LEVEL: "silent" } });

// So that a small clip gets one.
beforeAll(() => {
  const { draftWorkSeconds } = MEDIA_LIMITS;
  MEDIA_LIMITS.draftWorkSeconds = 0;
  return () => Object.assign(MEDIA_LIMITS, { draftWorkSeconds });
});

/** Each frame's brightness tells its number. */
const counting = (options, timing = "") =>
  generate(
    "a.mp4",
    `-f lavfi -i color=black:16x16:r=30:d=1,geq=21+7*N:128:128,scale=440:440${timing} -f lavfi -i sine=d=1 ${options}`,
  );
const hevc = (params) => `-c:v libx265 -preset ultrafast -x265-params log-level=error:scenecut=0:${params}`;

async function numbersIn(path) {
  const args = [
    "-v",
    "error",
    "-i",
    path,
    "-vf",
    "scale=2:2",
    "-fps_mode",
    "passthrough",
    "-f",
    "rawvideo",
    "-",
  ];
  const { stdout } = await exec("ffmpeg", args, { encoding: "buffer" });
  return [...stdout].filter((_level, at) => at % 6 === 0).map((level) => Math.round(level / 7) - 3);
}
const everyNth = (step) => Array.from({ length: 30 / step }, (_, at) => at * step);

const JITTER = ",settb=1/600,setpts=20*N+mod(N\\,3)-eq(mod(N\\,3)\\,2)*3";
test.each([
  ["a pyramid of three B-frames", true, hevc("bframes=3")],
  ["runs of two B-frames", false, hevc("bframes=2")],
  ["runs of four B-frames", false, hevc("bframes=4")],
  ["a keyframe at an odd place", false, hevc("bframes=3:keyint=13:open-gop=0")],
  [
    "no B-frames and a wavering clock",
    false,
    `${hevc("bframes=0")} -fps_mode passthrough -enc_time_base 1/600`,
    JITTER,
  ],
])("a draft of a clip with %s shows every second frame, on time", async (_trait, skipsEvenly, ...making) => {
  const path = await counting(...making);
  const clip = { ...(await probeRecording(path)), path, startSeconds: 0, lengthSeconds: 1, seconds: 1 };
  expect(clip.picture.skipsEvenly).toBe(skipsEvenly);
  const folder = emptyFolder();
  await makePlayable(justVideo(clip), { folder }, { draft: planDraft({ ...clip, bytes: 0 }) });
  expect(await numbersIn(`${folder}/draft.mp4`)).toEqual(everyNth(2));
  expect(await tracksOf(`${folder}/draft.mp4`)).toMatchObject([
    { start_time: "0.000000", duration: "1.000000" },
    { start_time: "0.000000" },
  ]);
});

test("a draft outlasts a full disk and a full quota, is replaced, and is served until its original goes", async () => {
  const ana = await site.user();
  const { storage } = site.platform;
  const put = storage.put.bind(storage);
  const disk = vi
    .spyOn(storage, "put")
    .mockImplementation((key, path) =>
      key.endsWith("360x360.mp4") ? Promise.reject(diskFull()) : put(key, path),
    );
  onTestFinished(() => disk.mockRestore());
  const draft = await ana.upload(await counting(hevc("bframes=3")));
  expect(draft.renditions).toMatchObject([{ isDraft: true }]);
  const bytes = await ana.get(draft.url);
  expect(await numbersIn(saved(bytes))).toEqual(everyNth(2));
  await setGrant(site.db, "test:1", { mediaIds: [draft.id], audience: "public" });
  const { usedBytes, quotaBytes } = await ana.get("/api/media/usage");
  await setReservation(site.db, "full", { ownerId: ana.id, bytes: quotaBytes, seconds: 1e6, onDisk: true });

  await site.moveClock(49 * 3600);
  await site.runJob("media:sweep");
  const original = `media/${draft.id}/original`;
  expect(await neededFiles(site.db)).toContain(original);
  disk.mockRestore();
  await site.moveClock(600);

  const { renditions } = await ana.get(`/api/media/${draft.id}`);
  expect(renditions).toMatchObject([{ width: 360, isDraft: false }]);
  expect(await numbersIn(saved(await ana.get(renditions[0].url)))).toEqual(everyNth(1));
  expect((await ana.get("/api/media/usage")).usedBytes - quotaBytes).toBeLessThan(usedBytes);
  expect(await site.guest().get(draft.url)).toEqual(bytes);
  expect(await neededFiles(site.db)).not.toContain(original);

  await site.runJob("media:sweep");
  expect((await ana.send("GET", draft.url)).status).toBe(404);
  await expect.poll(() => storage.size(`media/${draft.id}/draft.mp4`)).toBeNull();
});

test("an upload for editing gets no draft, since it gets nothing more", async () => {
  const ana = await site.user();
  const { id } = await ana.sendResumably(await counting(hevc("bframes=3")), "?for=editing");
  await site.drainJobs();
  const { url } = await ana.get(`/api/media/${id}`);
  expect(await numbersIn(saved(await ana.get(url)))).toEqual(everyNth(1));
});
