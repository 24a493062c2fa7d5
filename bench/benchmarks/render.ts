// From asking for a render until it plays, beside one ffmpeg command that makes the same edit as the best rendition.
import { join } from "node:path";
import type { Media } from "../../src/contract/api/media.ts";
import type { EditList } from "../../src/contract/api/studio.ts";
import { CAMERAS, ffmpeg, record } from "../tools/cameras.ts";
import { type BenchSite, compareTimes, timeTaken } from "../tools/site.ts";
import { untilReady, untilRenditions, upload } from "../tools/uploads.ts";

const BUDGET = 0.5;
/** The site's own settings for 1080p. */
const SAME_QUALITY =
  "-c:v libx264 -preset veryfast -crf 23 -maxrate 5800k -bufsize 11600k -c:a aac -b:a 160k";
const MIX =
  "amix=duration=first:normalize=0,loudnorm=I=-16,aformat=sample_rates=48000:channel_layouts=stereo[a]";
const RENDITIONS = 3;

export async function render(site: BenchSite): Promise<boolean> {
  const take = await record(site, CAMERAS["H.264"]);
  const song = join(site.folder, "song.mp3");
  await ffmpeg("-f", "lavfi", "-i", "anoisesrc=d=120:c=brown", song);
  const [mediaId, soundId] = [await upload(site, take, "?for=editing"), await upload(site, song)];
  for (const id of [mediaId, soundId]) await untilReady(site, id);
  const sound = { mediaId: soundId, start: 30 };

  async function compare(label: string, edit: EditList, command: string): Promise<boolean> {
    const plain = [...command.split(" "), ...SAME_QUALITY.split(" "), "-movflags", "+faststart"];
    const yardstick = await timeTaken(process.pid, () => ffmpeg(...plain, join(site.folder, "plain.mp4")));
    let id = 0;
    const ours = await timeTaken(site.pid, async () => {
      const request = {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(edit),
      };
      ({ id } = (await (await site.send("/api/media/render", request)).json()) as Media);
      await untilReady(site, id);
    });
    // Or the rest of its work would slow the next yardstick.
    await untilRenditions(site, id, RENDITIONS);
    return compareTimes(`Render, ${label}`, ours, yardstick, BUDGET);
  }

  const cuts = [
    [9, 14],
    [1, 6],
    [4, 9],
  ] as const;
  const joined = await compare(
    "three cuts, a sound and a text",
    {
      clips: cuts.map(([start, end]) => ({ mediaId, start, end })),
      sound,
      texts: [{ text: "Final", end: 5 }],
    },
    [
      ...cuts.map(([start, end]) => `-ss ${start} -to ${end} -i ${take}`),
      `-ss 30 -i ${song} -filter_complex [0:v][0:a][1:v][1:a][2:v][2:a]concat=n=3:a=1[c][own];` +
        `[c]drawtext=text=Final:fontsize=76:enable='lt(t,5)'[v];[own][3:a]${MIX} -map [v] -map [a]`,
    ].join(" "),
  );
  const whole = await compare(
    "one take and a sound",
    { clips: [{ mediaId }], sound },
    `-i ${take} -ss 30 -i ${song} -filter_complex [0:a][1:a]${MIX} -map 0:v -map [a]`,
  );
  return joined && whole;
}
