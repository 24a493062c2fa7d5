import { expect, onTestFinished, test, vi } from "vitest";
import * as audio from "../sound/audio.ts";
import { startTake } from "./take.ts";

class SilentRecorder extends EventTarget {
  static isTypeSupported = () => true;
  start() {}
  stop() {
    this.dispatchEvent(new Event("stop"));
  }
}

function recordNothingFor(seconds) {
  vi.stubGlobal("MediaRecorder", SilentRecorder);
  vi.spyOn(audio, "playLayers").mockReturnValue({ stop() {} });
  onTestFinished(() => void vi.unstubAllGlobals().restoreAllMocks());
  const camera = [{ getSettings: () => ({}) }];
  const now = vi.spyOn(audio, "now").mockReturnValue(0);
  const take = startTake({
    project: { get: () => ({ clips: [] }), update() {}, closeTake: async () => false },
    stream: { getTracks: () => camera, getVideoTracks: () => camera },
    layers: [],
    room: 60,
  });
  now.mockReturnValue(seconds);
  take.stop();
  return take.kept;
}

test("an empty take was too short only if it was short, and otherwise the recorder failed", async () => {
  await expect(recordNothingFor(0.2)).resolves.toBe(false);
  await expect(recordNothingFor(5)).rejects.toThrow("gave nothing");
});
