import { expect, onTestFinished, test, vi } from "vitest";
import { now } from "../sound/audio.ts";
import { startTake } from "./take.ts";

vi.mock("../sound/audio.ts", () => ({ now: vi.fn(), playLayers: () => ({ stop() {} }) }));

class SilentRecorder extends EventTarget {
  static isTypeSupported = () => true;
  start() {}
  stop() {
    this.dispatchEvent(new Event("stop"));
  }
}

function recordNothingFor(seconds) {
  vi.stubGlobal("MediaRecorder", SilentRecorder);
  onTestFinished(() => void vi.unstubAllGlobals());
  const camera = [{ getSettings: () => ({}) }];
  now.mockReturnValue(0);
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
