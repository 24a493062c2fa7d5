// What a crowd of HLS viewers costs the media server, against one viewer.

import { spawn } from "node:child_process";
import http from "node:http";
import type { OwnStream, Stream } from "../../src/contract/api/live.ts";
import { type BenchSite, exec, posting, timeTaken, until } from "../tools/site.ts";

const CROWD = 200;
const WATCH_MS = 20_000;
const BUDGET = 1.5;
const ENCODER =
  "-v error -re -f lavfi -i testsrc2=360x640:r=30 -t 120 -c:v libx264 -preset ultrafast -b:v 800k -g 30 -pix_fmt yuv420p -f flv";

/** Not `fetch`, which would cost the viewers more processor time than they cost the site. */
function get(url: URL): Promise<string> {
  return new Promise((resolve, reject) => {
    http
      .get(url, (reply) => {
        if (reply.statusCode !== 200) reject(new Error(`${url}: ${reply.statusCode}`));
        const chunks: Buffer[] = [];
        if (url.pathname.endsWith(".m3u8")) reply.on("data", (chunk) => chunks.push(chunk));
        reply.on("end", () => resolve(String(Buffer.concat(chunks)))).resume();
      })
      .on("error", reject);
  });
}

/** Follows a low-latency playlist as a player does: wait for the next part, then fetch it. Returns how many. */
async function watch(playlist: URL, endsAt: number): Promise<number> {
  let [parts, query] = [0, ""];
  while (Date.now() < endsAt) {
    const text = await get(new URL(query, playlist));
    const newest = [...text.matchAll(/#EXT-X-PART:.*URI="(.*?)"/g)].at(-1)?.[1] ?? "";
    await get(new URL(newest, playlist));
    parts++;

    const segments = text.split("#EXTINF");
    const segment = Number(text.match(/MEDIA-SEQUENCE:(\d+)/)?.[1]) + segments.length - 1;
    const part = segments.at(-1)?.match(/#EXT-X-PART:/g)?.length ?? 0;
    query = `?_HLS_msn=${segment}&_HLS_part=${part}`;
  }
  return parts;
}

async function findPlaylist({ origin, send }: BenchSite, id: number): Promise<URL> {
  const read = async () => (await (await send(`/api/live/${id}`)).json()) as Stream;
  await until(async () => (await read()).onAir, 200);
  const index = new URL((await read()).videoUrl ?? "", origin);
  await until(async () => (await fetch(index)).ok, 200);
  return new URL((await get(index)).trim().split("\n").at(-1) ?? "", index);
}

export async function hlsCrowd(site: BenchSite): Promise<boolean> {
  const { id, rtmpUrl } = (await (
    await site.send("/api/live", posting({ title: "Crowd" }))
  ).json()) as OwnStream;
  const encoder = spawn("ffmpeg", [...ENCODER.split(" "), rtmpUrl], { stdio: "ignore" });
  try {
    const playlist = await findPlaylist(site, id);
    const mediaServer = Number((await exec("pgrep", ["-P", String(site.pid), "mediamtx"])).stdout);

    async function cost(viewers: number) {
      const endsAt = Date.now() + WATCH_MS;
      let parts: number[] = [];
      const { cpu } = await timeTaken(mediaServer, async () => {
        parts = await Promise.all(Array.from({ length: viewers }, () => watch(playlist, endsAt)));
      });
      console.log(
        `${viewers} on HLS: ${cpu.toFixed(2)} s of MediaMTX's CPU; each got ${Math.min(...parts)} parts or more`,
      );
      return { cpu, parts: Math.min(...parts) };
    }
    const [one, crowd] = [await cost(1), await cost(CROWD)];
    console.log(`HLS, ${CROWD} viewers against one: ${(crowd.cpu / one.cpu).toFixed(2)}; budget ${BUDGET}`);
    // A crowd that fell behind would be cheap for the wrong reason.
    return crowd.cpu / one.cpu <= BUDGET && crowd.parts >= one.parts * 0.9;
  } finally {
    encoder.kill();
  }
}
