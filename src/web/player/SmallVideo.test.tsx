import { render } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { SmallVideo } from "./SmallVideo.tsx";

const showing = (...names) => (
  <SmallVideo
    clip={{ id: 1, status: "ready", renditions: names.map((url) => ({ url, width: 640, height: 360 })) }}
  />
);

test.each([
  ["playing", "play", false],
  ["paused", "pause", true],
])(
  "a clip that is %s stays so, and keeps its place, when its draft is replaced",
  (_state, method, paused) => {
    const { container, rerender } = render(showing("/draft.mp4"));
    const video = container.querySelector("video");
    const seek = vi.fn();
    Object.defineProperties(video, {
      paused: { value: paused },
      currentTime: { get: () => 4, set: seek },
      [method]: { value: vi.fn(async () => {}) },
    });
    rerender(showing("/real.mp4"));
    expect(video.getAttribute("src")).toBe("/real.mp4");
    expect(seek).toHaveBeenCalledWith(4);
    expect(video[method]).toHaveBeenCalledOnce();
  },
);
