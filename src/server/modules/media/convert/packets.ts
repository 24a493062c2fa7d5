import { LeafFrames } from "./leaf-frames.ts";
import { inputFrom, PROBING, run } from "./programs.ts";

/** What a track really holds. Headers leave out the length, or promise more than a cut file has. */
export interface Extent {
  packets: number;
  bytes: number;
  start: number;
  end: number;
  /** An edit list hides some of its frames. */
  hasHiddenPackets: boolean;
  leaves: LeafFrames;
}

/** Reads every packet and decodes none, which takes well under a second for 200 MB. */
export async function measureTracks(path: string) {
  const extents = new Map<number, Extent>();

  function count(line: string): void {
    const [index, shownAt, decodedAt, duration, size, flags] = line.split(",");
    if (flags === undefined) return;
    const empty = { packets: 0, bytes: 0, start: Infinity, end: -Infinity, hasHiddenPackets: false };
    const extent = extents.get(Number(index)) ?? { ...empty, leaves: new LeafFrames() };
    extents.set(Number(index), extent);
    if (flags.includes("D")) {
      extent.hasHiddenPackets = true;
      return;
    }
    extent.packets += 1;
    extent.bytes += Number(size);
    const time = Number(shownAt === "N/A" ? decodedAt : shownAt);
    if (Number.isNaN(time)) return;
    extent.leaves.add(time);
    extent.start = Math.min(extent.start, time);
    extent.end = Math.max(extent.end, time + (Number(duration) || 0));
  }

  const fields = "packet=stream_index,pts_time,dts_time,duration_time,size,flags";
  const args = ["-v", "error", ...inputFrom(path), "-show_entries", fields, "-of", "csv=p=0"];
  const log = await run("ffprobe", args, { ...PROBING, onLine: count });
  return { extents, endsEarly: /partial file|ended prematurely/.test(log) };
}
