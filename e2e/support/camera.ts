// A camera pointed at someone who keeps perfect time. Each frame shows, in binary along its top, where the
// sound had got to as it was heard. Both the headphones and the camera are slow, and say so.
import { execFileSync } from "node:child_process";

const SETUP = { bits: 16, biasMs: 5_000, headphones: 0.2, lens: 0.08 };

function install({ bits, biasMs, headphones, lens }) {
  const latency = Object.getOwnPropertyDescriptor(AudioContext.prototype, "outputLatency").get;
  Object.defineProperty(AudioContext.prototype, "outputLatency", {
    get() {
      return latency.call(this) + headphones;
    },
  });
  const { getOutputTimestamp } = AudioContext.prototype;
  AudioContext.prototype.getOutputTimestamp = function () {
    const { contextTime, performanceTime } = getOutputTimestamp.call(this);
    return { contextTime: Math.max(contextTime - headphones, 0), performanceTime };
  };

  /** Seconds since the sound's first click. */
  let heard = () => -biasMs / 1000;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    const click = this.buffer.getChannelData(0).findIndex((level) => level > 0.1) / this.buffer.sampleRate;
    heard = () => this.context.currentTime - this.context.outputLatency - when + offset - click;
    start.call(this, when, offset);
  };

  const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async ({ audio }) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: bits * 12, height: 340 });
    const pen = canvas.getContext("2d");
    const [track] = canvas.captureStream(0).getVideoTracks();
    const filming = setInterval(() => {
      if (track.readyState === "ended") return clearInterval(filming);
      const shown = Math.round((heard() - lens) * 1000) + biasMs;
      pen.fillStyle = "#357";
      pen.fillRect(0, 0, canvas.width, canvas.height);
      for (let bit = 0; bit < bits; bit++) {
        pen.fillStyle = (shown >> bit) & 1 ? "#fff" : "#000";
        pen.fillRect(bit * 12, 0, 12, 40);
      }
      track.requestFrame();
    }, 1000 / 30);
    const settings = track.getSettings();
    track.getSettings = () => ({ ...settings, latency: lens });
    // A canvas, unlike a camera, counts as muted whenever a busy page is slow to draw.
    track.addEventListener("mute", (event) => event.isTrusted && event.stopImmediatePropagation());
    window.takeCall = () => track.dispatchEvent(new Event("mute"));
    return new MediaStream([track, ...(await getUserMedia({ audio })).getTracks()]);
  };
}

export const useDancer = (page) => page.addInitScript(install, SETUP);

/** A tone for 50 ms of every second, from the half second on. */
export const CLICKS = "-f lavfi -i aevalsrc='sin(2000*PI*t)*lt(mod(t+0.5,1),0.05)':d=40";

const ffmpeg = (file, ...args) =>
  execFileSync("ffmpeg", ["-v", "error", "-i", file, ...args, "-"], { maxBuffer: 1e8 });

/** For each new frame of a rendered file: its time, and how many ms its picture is ahead of its sound. */
export function offsetsIn(file) {
  const { bits, biasMs } = SETUP;
  const samples = new Int16Array(
    new Uint8Array(ffmpeg(file, "-ac", "1", "-ar", "8000", "-f", "s16le")).buffer,
  );
  const loudest = samples.reduce((most, level) => Math.max(most, level), 0);
  const clickMs = samples.findIndex((level) => level > loudest / 3) / 8;

  const filter = `crop=iw:ih/12:0:0,scale=${bits}:1:flags=area,format=gray,fps=200`;
  const rows = ffmpeg(file, "-vf", filter, "-f", "rawvideo");
  const shown = Array.from({ length: rows.length / bits }, (_, row) =>
    rows.subarray(row * bits, (row + 1) * bits).reduce((sum, level, bit) => sum + (level >> 7) * 2 ** bit, 0),
  );
  // A frame that is held, because the next was dropped, says nothing more about the time.
  return shown.flatMap((value, row) =>
    value === shown[row - 1] ? [] : { seconds: row / 200, ms: value - biasMs - (row * 5 - clickMs) },
  );
}

/** The red, green and blue at a place in a file's first frame, given as shares of its size. */
export const colourAt = (file, x, y) => [
  ...ffmpeg(file, "-vf", `format=rgb24,crop=1:1:iw*${x}:ih*${y}`, "-frames:v", "1", "-f", "rawvideo"),
];

/** Writes a part of a battle's video to `path`, without the shade that lies over its top. */
export function cutOut(file, start, seconds, path) {
  const part = ["-ss", String(start - 0.001), "-t", String(seconds), "-vf", "scale=180:320,lutyuv=y=val*2"];
  // Or the last moment of the clip before would be taken for the first click.
  part.push("-af", `afade=in:st=${start + 0.1}:d=0.1`);
  execFileSync("ffmpeg", [
    "-v",
    "error",
    "-y",
    "-i",
    file,
    ...part,
    "-c:v",
    "ffv1",
    "-c:a",
    "pcm_s16le",
    path,
  ]);
  return path;
}
