import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { generate } from "../../../testing/index.ts";
import {
  emptyFolder,
  exec,
  expectColours,
  loudnessOf,
  quartersOf,
  saved,
  tracksOf,
} from "../testing/inspect.ts";
import { justClip, justVideo } from "./composition.ts";
import { probeRecording } from "./probe.ts";
import { ffmpegAbilities } from "./programs.ts";
import { makeAudio } from "./sound.ts";
import { makePlayable } from "./video.ts";

const [RED, GREEN, BLUE, GREY] = [
  [200, 40, 40],
  [40, 180, 60],
  [50, 60, 200],
  [128, 128, 128],
];
async function cardOf(colours) {
  const raw = { width: 2, height: 2, channels: 3 };
  const picture = sharp(Buffer.from(colours.flat()), { raw }).resize(96, 64, {
    kernel: "nearest",
    fit: "fill",
  });
  return saved(await picture.png().toBuffer());
}
const card = await cardOf([RED, GREEN, BLUE, GREY]);
const CARD = `-loop 1 -t 0.6 -i ${card}`;
const TONE = "-f lavfi -i sine=d=0.6";
const H264 = "-c:v libx264 -pix_fmt yuv420p";

async function convert(path, part = {}, draft = null) {
  const folder = emptyFolder();
  const recording = await probeRecording(path);
  const clip = { ...recording, path, startSeconds: 0, lengthSeconds: recording.seconds, ...part };
  const made = await (clip.picture
    ? makePlayable(justVideo(clip), { folder }, { draft })
    : makeAudio(justClip(clip), { folder }));
  const [output, poster] = made.files.map(({ name }) => join(folder, name));
  return { ...made, clip, output, poster, tracks: await tracksOf(output) };
}

/** Writes an MP4's display matrix, which older ffmpegs have no option for. */
function withMatrix(path, [a, b, c, d]) {
  const bytes = readFileSync(path);
  const start = bytes.indexOf("tkhd") + 44;
  for (const [at, value] of [a, b, 0, c, d].entries()) bytes.writeInt32BE(value * 0x10000, start + at * 4);
  return saved(bytes);
}

/** From ITU-R BT.2087. */
const TO_BT2020 = [
  [0.6274, 0.3293, 0.0433],
  [0.0691, 0.9195, 0.0114],
  [0.0164, 0.088, 0.8956],
];
/** From nits to a signal, by ITU-R BT.2100. */
const TRANSFERS = {
  smpte2084(nits) {
    const level = (nits / 10_000) ** 0.1593017578125;
    return ((0.8359375 + 18.8515625 * level) / (1 + 18.6875 * level)) ** 78.84375;
  },
  "arib-std-b67"(nits) {
    const scene = (nits / 1_000) ** (1 / 1.2);
    return scene <= 1 / 12
      ? Math.sqrt(3 * scene)
      : 0.17883277 * Math.log(12 * scene - 0.28466892) + 0.55991073;
  },
};

/** The card in HDR. It is worked out here, because not every ffmpeg can. */
async function hdrCard(transfer) {
  const toHdr = (colour) =>
    TO_BT2020.map((row) =>
      row.reduce((nits, share, at) => nits + 203 * share * (colour[at] / 255) ** 2.4, 0),
    ).map((nits) => Math.round(255 * TRANSFERS[transfer](nits)));
  const tags = `setparams=color_primaries=bt2020:color_trc=${transfer}:colorspace=bt2020nc`;
  const filters = `scale=out_color_matrix=bt2020:out_range=tv,format=yuv420p10le,${tags}`;
  return `-loop 1 -t 0.6 -i ${await cardOf([RED, GREEN, BLUE, GREY].map(toHdr))} -vf ${filters} -c:v libx264`;
}
const [HLG, PQ] = [await hdrCard("arib-std-b67"), await hdrCard("smpte2084")];

/** Written by hand, because newer ffmpegs refuse to. */
async function withReservedTags() {
  const tags =
    "-vf setparams=color_primaries=bt709:color_trc=bt709:colorspace=smpte170m -movflags write_colr";
  const bytes = readFileSync(await generate("a.mp4", `${CARD} -c:v mpeg4 -q:v 2 ${tags}`));
  bytes.set([0, 3, 0, 3, 0, 3], bytes.indexOf("colrnclx") + 8);
  return saved(bytes);
}

test.each([
  ["full range", "a.mp4", `${CARD} -pix_fmt yuvj420p`],
  ["4:4:4 at 10 bits", "a.mp4", `${CARD} -pix_fmt yuv444p10le`],
  ["untagged BT.601", "a.avi", `${CARD} -c:v mpeg4 -q:v 2`],
  ["interlaced", "a.mov", `${CARD} ${H264} -flags +ildct -vf setfield=tff`],
  ["RGB of an odd size", "a.mkv", `${CARD} -vf scale=97:65,setsar=1 -c:v ffv1`],
  ["non-square pixels", "a.mp4", `${CARD} ${H264} -vf scale=48:64,setsar=2`],
  ["with reserved colour tags", "a.mp4", withReservedTags],
  [
    "tagged with a curve that can't be converted",
    "a.mp4",
    `${CARD} -c:v libx264 -pix_fmt yuv444p -bsf:v h264_metadata=transfer_characteristics=9`,
  ],
  ["HLG", "a.mp4", HLG, 24],
  ["HLG with no primaries named", "a.mp4", `${HLG} -bsf:v h264_metadata=colour_primaries=2`, 24],
  ["PQ", "a.mp4", PQ, 24],
])("%s comes out as plain BT.709 in the same colours", async (_trait, name, args, tolerance) => {
  const { output, poster, tracks } = await convert(await (args.call ? args() : generate(name, args)));
  expect(tracks).toMatchObject([
    { width: 96, height: 64, pix_fmt: "yuv420p", color_transfer: "bt709", field_order: "progressive" },
  ]);
  expectColours(await quartersOf(output), [RED, GREEN, BLUE, GREY], tolerance);
  expectColours(await quartersOf(poster), [RED, GREEN, BLUE, GREY], tolerance);
});

test.each([
  ["HLG", HLG],
  ["PQ", PQ],
])("%s keeps its colours on an ffmpeg with no zscale", async (_transfer, args) => {
  const abilities = await ffmpegAbilities();
  const { hasZscale } = abilities;
  abilities.hasZscale = false;
  onTestFinished(() => Object.assign(abilities, { hasZscale }));
  const { output } = await convert(await generate("a.mp4", args));
  expectColours(await quartersOf(output), [RED, GREEN, BLUE, GREY], 12);
});

test.each([
  ["turned a quarter", [0, 1, -1, 0], [BLUE, RED, GREY, GREEN], 64],
  ["upside down", [-1, 0, 0, -1], [GREY, BLUE, GREEN, RED], 96],
  ["mirrored", [-1, 0, 0, 1], [GREEN, RED, GREY, BLUE], 96],
  ["turned and mirrored", [0, 1, 1, 0], [RED, BLUE, GREEN, GREY], 64],
])("a clip that is %s is shown as its camera meant", async (_trait, matrix, quarters, width) => {
  const { output, poster, files } = await convert(
    withMatrix(await generate("a.mp4", `${CARD} ${H264}`), matrix),
  );
  expect(files[0].width).toBe(width);
  expectColours(await quartersOf(output), quarters);
  expectColours(await quartersOf(poster), quarters);
});

test.each([
  ["right", [0, 1, -1, 0], [BLUE, RED, GREY, GREEN]],
  ["left", [0, -1, 1, 0], [GREEN, GREY, RED, BLUE]],
])("a draft is turned %s once", async (_way, matrix, quarters) => {
  const draft = { width: 32, height: 48, frameRate: 12.5, isDraft: true };
  const { output, poster, tracks } = await convert(
    withMatrix(await generate("a.mp4", HLG), matrix),
    {},
    draft,
  );
  expect(tracks).toMatchObject([{ width: 32, height: 48 }]);
  for (const path of [output, poster]) expectColours(await quartersOf(path), quarters, 24);
});

test.each([
  ["sound that outlasts the picture", "a.mp4", `${CARD} -f lavfi -i sine=d=2`, 2],
  ["sound that stops early", "a.mp4", `${CARD} -f lavfi -i sine=d=0.1`, 0.6],
  ["a picture that starts late", "a.mkv", `-itsoffset 1 ${CARD} ${TONE} -fps_mode passthrough`, 1.6],
  ["a clock that starts at 100 s", "a.mkv", `${CARD} ${TONE} -output_ts_offset 100`, 0.6],
  ["no length in the header", "a.mkv", `${CARD} ${TONE} -live 1`, 0.6],
  ["a tenth of a second at 240 frames a second", "a.mp4", `${CARD} ${TONE} -r 240 -t 0.1`, 0.1],
])("with %s, picture and sound both last the whole clip", async (_trait, name, args, seconds) => {
  const { clip, tracks } = await convert(await generate(name, `${args} ${H264}`));
  expect(tracks.map((track) => track.codec_name)).toEqual(["h264", "aac"]);
  for (const length of [clip.seconds, ...tracks.map((track) => track.duration)]) {
    expect(Math.abs(length - seconds)).toBeLessThan(0.1);
  }
  expect(tracks[0].nb_frames / seconds).toBeLessThanOrEqual(61);
});

test("a trim that begins inside a held frame shows that frame", async () => {
  const path = await generate("a.mp4", `${CARD} -f lavfi -i sine=d=3 ${H264}`);
  const { output, tracks } = await convert(path, { startSeconds: 1.5, lengthSeconds: 1 });
  expect(tracks.map((track) => Number(track.duration).toFixed(1))).toEqual(["1.0", "1.0"]);
  expectColours(await quartersOf(output), [RED, GREEN, BLUE, GREY]);
});

test.each([-25, 15])("a copied clip at %i dB is levelled, and loses its tags", async (decibels) => {
  const tags = "-metadata location=+48.85+002.35/ -metadata:s:v handler_name=Phone9 -metadata make=Phone9";
  const path = await generate(
    "a.mov",
    `${CARD} ${TONE} ${H264} -profile:v main -af volume=${decibels}dB ${tags}`,
  );
  const { output, tracks } = await convert(path);
  expect(tracks[0].profile).toBe("Main");
  expect(Math.abs((await loudnessOf(output)) + 16)).toBeLessThan(1);
  expect(readFileSync(output, "latin1")).not.toMatch(/Phone9|48\.85|x264/);
});

test("a sound track that can't be decoded gives way to a 5.1 one that can", async () => {
  const maps = "-map 0 -map 1 -map 1 -c:a:0 pcm_s16le -ac:a:1 6";
  const bytes = readFileSync(await generate("a.mov", `${CARD} ${TONE} ${maps} ${H264}`));
  bytes.write("zzzz", bytes.lastIndexOf("sowt"));
  const { clip, tracks } = await convert(saved(bytes));
  expect(clip.soundIndex).toBe(2);
  expect(tracks[1]).toMatchObject({ codec_name: "aac", channels: 2 });
});

test("a conversion that outlasts its time is stopped", async () => {
  const path = await generate("a.mp4", `${CARD} ${H264}`);
  const clip = { ...(await probeRecording(path)), path, startSeconds: 0, lengthSeconds: 0.6 };
  const late = { folder: emptyFolder(), endsAt: performance.now() };
  await expect(makePlayable(justVideo(clip), late)).rejects.toMatchObject({ code: "too_slow" });
});

test("the poster skips a black opening", async () => {
  const { poster } = await convert(await generate("a.mp4", `${CARD} -vf tpad=start_duration=0.4 ${H264}`));
  expectColours(await quartersOf(poster), [RED, GREEN, BLUE, GREY]);
});

test.each(["a.flac", "a.m4a"])("%s with cover art is audio, with a waveform", async (name) => {
  const cover = "-map 0 -map 1 -c:v copy -disposition:v attached_pic";
  const { tracks, waveform } = await convert(
    await generate(name, `${TONE} -i ${card} ${cover} -af adelay=600`),
  );
  expect(tracks).toMatchObject([{ codec_name: "aac" }]);
  expect([waveform[10], waveform[80] > 90]).toEqual([0, true]);
});

test("silence stays silent", async () => {
  const { waveform } = await convert(await generate("a.wav", "-f lavfi -i anullsrc=d=0.5"));
  expect(new Set(waveform)).toEqual(new Set([0]));
});

test.each([
  ["AVCHD", "a.mts", `${H264} -flags +ildct -c:a ac3 -f mpegts -mpegts_m2ts_mode 1`],
  ["MPEG-2", "a.mpg", "-c:v mpeg2video -q:v 2 -c:a mp2 -f vob"],
  ["DV", "a.dv", "-s 720x576 -pix_fmt yuv420p -ar 48000 -ac 2"],
  ["MXF", "a.mxf", "-c:v mpeg2video -q:v 2 -ar 48000"],
  ["WMV", "a.wmv", "-c:v wmv2 -q:v 2 -c:a wmav2"],
])("a camcorder's %s keeps its picture, sound and length", async (_format, name, options) => {
  const { clip, output } = await convert(await generate(name, `${CARD} ${TONE} ${options}`));
  expect(Math.abs(clip.seconds - 0.6)).toBeLessThan(0.15);
  expectColours(await quartersOf(output), [RED, GREEN, BLUE, GREY], 12);
  expect(await loudnessOf(output)).toBeGreaterThan(-20);
});

test.each([
  ["two microphones' tracks become left and right", "-c:a pcm_s16le", true],
  ["a second language is left out", "-c:a pcm_s16le -metadata:s:a:1 language=fra", false],
])("%s", async (_title, options, isHeard) => {
  const inputs = `${CARD} ${TONE} -f lavfi -i sine=f=3000:d=0.6 -map 0 -map 1 -map 2`;
  const { output } = await convert(await generate("a.mov", `${inputs} ${H264} ${options}`));
  const hears = async (side, hertz) => {
    const filter = `pan=mono|c0=c${side},bandpass=f=${hertz}:w=20,bandpass=f=${hertz}:w=20,volumedetect`;
    const { stderr } = await exec("ffmpeg", ["-i", output, "-vn", "-af", filter, "-f", "null", "-"]);
    return Number(stderr.match(/mean_volume: (\S+)/)[1]) > -35;
  };
  expect([await hears(0, 440), await hears(1, 3000)]).toEqual([true, isHeard]);
});

test.each([3, 14])("a transport stream is cut at %i s, between its keyframes", async (startSeconds) => {
  const picture = `-f lavfi -i color=c=0xc82828:s=96x64:r=10:d=16 -f lavfi -i sine=d=16`;
  const turnsGrey = `-vf drawbox=c=0x808080:t=fill:enable=between(t\\,${startSeconds}\\,${startSeconds + 1})`;
  const path = await generate(
    "a.mts",
    `${picture} ${turnsGrey} ${H264} -g 100 -sc_threshold 0 -c:a ac3 -f mpegts`,
  );
  const { output, tracks } = await convert(path, { startSeconds: startSeconds + 0.2, lengthSeconds: 0.5 });
  expectColours(await quartersOf(output), [GREY, GREY, GREY, GREY]);
  for (const { duration } of tracks) expect(Number(duration)).toBeCloseTo(0.5, 1);
});
