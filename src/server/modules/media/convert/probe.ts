// Finds the picture and the sound in a file. Left to itself, ffmpeg picks the wrong tracks.
import { z } from "zod";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { damaged, tooManyPixels, unreadableTrack } from "./faults.ts";
import { type Extent, measureTracks } from "./packets.ts";
import { describePicture, type Picture, type Stream, streamSchema } from "./picture.ts";
import { inputFrom, PROBING, readOutput, together } from "./programs.ts";

export interface Recording {
  seconds: number;
  picture: Picture | null;
  soundIndex: number | null;
  /** Set where each channel of the sound is a track of its own: left, right, left and so on. */
  channelIndexes?: number[];
  /** For what was recorded here, and may last longer than an upload. The limit on work grows with it. */
  mayLastSeconds?: number;
}

type Track = Stream & Extent;

/** A cut file that still has this share of its length is taken as it is. */
const ENOUGH_OF_A_CUT_FILE = 0.9;
const SHORTEST_SECONDS = 0.04;
/** How far picture and sound may differ at either end before the picture has to be padded. */
const SLACK_SECONDS = 0.15;
const MOST_CHANNEL_TRACKS = 8;
const STILL_CODECS = ["mjpeg", "png", "bmp", "gif", "webp"];

const reportSchema = z.object({
  format: z.object({
    format_name: z.string(),
    start_time: z.coerce.number().default(0),
    duration: z.coerce.number().default(0),
  }),
  streams: z.array(streamSchema),
});

async function readHeader(path: string) {
  const args = ["-v", "error", ...inputFrom(path), "-show_format", "-show_streams", "-of", "json"];
  const report = await readOutput("ffprobe", args, PROBING);
  return reportSchema.parse(JSON.parse(report));
}

const preferDefault = (tracks: Track[]) => tracks.find((track) => track.disposition.default) ?? tracks[0];

function isCoverArt({ disposition, packets, codec_name }: Track): boolean {
  if (disposition.attached_pic || disposition.timed_thumbnails) return true;
  return packets === 1 && STILL_CODECS.includes(codec_name);
}

function choosePicture(tracks: Track[]): Track | undefined {
  const pictures = tracks.filter((track) => track.codec_type === "video" && !isCoverArt(track));
  const readable = pictures.filter((track) => track.pix_fmt && track.width && track.height);
  if (pictures.some(({ width, height }) => width * height > MEDIA_LIMITS.videoPixels)) {
    throw tooManyPixels(MEDIA_LIMITS.videoPixels);
  }
  if (pictures.length > 0 && readable.length === 0) throw unreadableTrack("picture");
  // A motion photo carries a second, larger track of a frame or two.
  const mostPackets = Math.max(...readable.map((track) => track.packets));
  return preferDefault(readable.filter((track) => track.packets * 2 >= mostPackets));
}

function chooseSound(tracks: Track[]): Track | undefined {
  const sounds = tracks.filter((track) => track.codec_type === "audio");
  // Phones add spatial tracks that ffmpeg has no decoder for. It names no sample format for those.
  const readable = sounds.filter((track) => track.sample_fmt && track.channels);
  if (sounds.length > 0 && readable.length === 0) throw unreadableTrack("sound");
  return preferDefault(readable);
}

/** Camcorders give each microphone an uncompressed mono track. Compressed ones are dubs or commentaries. */
function findChannels(tracks: Track[], sound: Track): number[] | undefined {
  const isChannel = ({ channels, codec_name, tags }: Track) =>
    channels === 1 && codec_name.startsWith("pcm_") && tags.language === sound.tags.language;
  const indexes = tracks.filter(isChannel).map(({ index }) => index);
  return isChannel(sound) && indexes.length > 1 ? indexes.slice(0, MOST_CHANNEL_TRACKS) : undefined;
}

export async function probeRecording(path: string): Promise<Recording> {
  const [{ format, streams }, { extents, endsEarly }] = await together([
    readHeader(path),
    measureTracks(path),
  ]);
  const isMp4 = format.format_name.startsWith("mov");
  const seeksBlindly = format.format_name.startsWith("mpeg");
  const tracks = streams.flatMap((stream) => {
    const extent = extents.get(stream.index);
    if (!extent?.packets) return [];
    // Only an MP4's header knows about edit lists and a last frame that is held.
    const trustsHeader = isMp4 && !endsEarly && stream.duration > 0;
    return { ...stream, ...extent, end: trustsHeader ? stream.start_time + stream.duration : extent.end };
  });

  const longest = Math.max(...tracks.map((track) => track.end)) - format.start_time;
  if (endsEarly && longest < format.duration * ENOUGH_OF_A_CUT_FILE) throw damaged();
  const [picture, sound] = [choosePicture(tracks), chooseSound(tracks)];
  const end = Math.max(picture?.end ?? -Infinity, sound?.end ?? -Infinity);
  if (!Number.isFinite(end)) throw damaged();

  const fillsFile = (track: Track) =>
    !track.hasHiddenPackets &&
    track.start - format.start_time < SLACK_SECONDS &&
    end - track.end < SLACK_SECONDS;
  return {
    seconds: Number(Math.max(end - format.start_time, SHORTEST_SECONDS).toFixed(3)),
    picture: picture
      ? { ...describePicture(picture, isMp4 && !endsEarly && fillsFile(picture)), seeksBlindly }
      : null,
    soundIndex: sound?.index ?? null,
    channelIndexes: sound && findChannels(tracks, sound),
  };
}
