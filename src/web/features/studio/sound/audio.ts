// The studio's sound goes through Web Audio, which can start on an exact sample and says how late it is heard.
import { chosenOutput } from "../../../player/output.ts";
import { clockGap, median } from "./clock.ts";

export interface Layer {
  buffer: AudioBuffer;
  /** Where in it the clip begins. */
  start: number;
  gain: GainNode;
}

const SAMPLE_EVERY = 0.1;
const WAKING_MS = 500;

export const now = () => performance.now() / 1000;

let shared: (AudioContext & { setSinkId?(id: string): Promise<void> }) | undefined;

export function audioContext() {
  shared ??= new AudioContext();
  return shared;
}

/** Call it from a tap. With no output device it never wakes, and things then go on in silence. */
export async function wakeAudio(): Promise<void> {
  const context = audioContext();
  const routed = context.setSinkId?.(chosenOutput.get()).catch(() => {});
  const patience = new Promise((resolve) => setTimeout(resolve, WAKING_MS));
  await Promise.race([Promise.all([context.resume(), routed]), patience]);
}

/** A running context keeps the phone's audio hardware awake. */
export const restAudio = () => void shared?.suspend();

export function createGain(): GainNode {
  const gain = audioContext().createGain();
  gain.connect(audioContext().destination);
  return gain;
}

/** Plays the layers from the clip's time `from`, beginning `ahead` seconds from now. */
export function playLayers(layers: Layer[], from: number, ahead: number) {
  const context = audioContext();
  const when = context.currentTime + ahead;
  const nodes = layers.map(({ buffer, start, gain }) => {
    const node = new AudioBufferSourceNode(context, { buffer });
    node.connect(gain);
    node.start(when, start + from);
    return node;
  });
  const gaps: number[] = [];
  let heardAt = now() + ahead;
  let nextSampleAt = nodes.length > 0 ? 0 : Infinity;

  return {
    /** When it began to be heard, on the page's clock. One reading can be far off, so this goes by all so far. */
    heardAt(): number {
      if (context.state !== "running" || now() < nextSampleAt) return heardAt;
      nextSampleAt = now() + SAMPLE_EVERY;
      gaps.push(clockGap(context, now()));
      heardAt = when + (median(gaps) ?? 0);
      return heardAt;
    },
    stop(): void {
      nextSampleAt = Infinity;
      for (const node of nodes) node.stop();
    },
  };
}

/** The timer's tick, for someone who has walked away from the screen. */
export function beep(): void {
  const context = audioContext();
  const tone = new OscillatorNode(context, { frequency: 880 });
  tone.connect(new GainNode(context, { gain: 0.15 })).connect(context.destination);
  tone.start();
  tone.stop(context.currentTime + 0.08);
}
