// The delay from a broadcaster's canvas to a viewer's screen, through the product's own pages.
import { chromium, type Page } from "@playwright/test";
import { PROGRAMS } from "../../src/server/platform/programs/index.ts";
import type { BenchSite } from "../tools/site.ts";

const BUDGETS_MS = { webrtc: 300, hls: 4_000 };
const SETTLE_MS = 6_000;
const MEASURE_MS = 10_000;
/** The clock is drawn as this many black or white bars. */
const BITS = 20;

/** Runs in the page, in place of the camera. */
const clockCamera = `
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 360 });
  const pen = canvas.getContext("2d");
  const realCamera = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async () => {
    setInterval(() => {
      const time = Date.now() % 2 ** ${BITS};
      for (let bit = 0; bit < ${BITS}; bit++) {
        pen.fillStyle = (time >> bit) & 1 ? "white" : "black";
        pen.fillRect((bit * 640) / ${BITS}, 0, 640 / ${BITS}, 360);
      }
    }, 1000 / 30);
    const sound = await realCamera({ audio: true });
    return new MediaStream([...canvas.captureStream().getTracks(), ...sound.getTracks()]);
  };`;

/** Runs in the page, and gives the delay of each frame shown. */
const readClock = `new Promise((resolve) => {
  const video = document.querySelector("video[data-transport]");
  const pen = new OffscreenCanvas(${BITS}, 1).getContext("2d", { willReadFrequently: true });
  pen.imageSmoothingEnabled = false;
  const delays = [];
  video.requestVideoFrameCallback(function read(_now, { expectedDisplayTime }) {
    pen.drawImage(video, 0, 0, ${BITS}, 1);
    const { data } = pen.getImageData(0, 0, ${BITS}, 1);
    let drawnAt = 0;
    for (let bit = 0; bit < ${BITS}; bit++) if (data[bit * 4] > 127) drawnAt += 2 ** bit;
    delays.push((performance.timeOrigin + expectedDisplayTime - drawnAt) % 2 ** ${BITS});
    video.requestVideoFrameCallback(read);
  });
  setTimeout(() => resolve(delays), ${MEASURE_MS});
})`;

async function broadcast(page: Page): Promise<string> {
  await page.addInitScript(clockCamera);
  await page.goto("/live");
  await page.getByRole("button", { name: "Go Live" }).first().click();
  await page.getByLabel("Title").fill("Clock");
  await page.getByRole("dialog").getByRole("button", { name: "Go Live" }).click();
  await page.waitForURL(/\/live\/\d+/);
  return page.url();
}

async function measure(page: Page, url: string, transport: keyof typeof BUDGETS_MS): Promise<boolean> {
  if (transport === "hls") await page.route("**/whep", (route) => route.abort());
  await page.goto(url);
  await page.locator(`video[data-transport=${transport}]`).waitFor();
  await page.waitForTimeout(SETTLE_MS);
  const delays = (await page.evaluate<number[]>(readClock)).sort((a, b) => a - b);
  await page.close();

  const [median = Number.NaN, slow] = [0.5, 0.95].map((share) => delays[Math.floor(delays.length * share)]);
  const figures = `median ${median.toFixed(0)} ms, p95 ${slow?.toFixed(0)} ms, over ${delays.length} frames`;
  console.log(`Canvas to screen, ${transport}: ${figures}; budget ${BUDGETS_MS[transport]} ms`);
  return median <= BUDGETS_MS[transport];
}

export async function liveDelay({ origin, cookie }: BenchSite): Promise<boolean> {
  const browser = await chromium.launch({
    executablePath: PROGRAMS.chromium.find() ?? undefined,
    args: ["--disable-gpu", "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"],
  });
  const options = { baseURL: origin, viewport: { width: 390, height: 844 } };
  try {
    const url = await broadcast(await browser.newPage({ ...options, extraHTTPHeaders: { cookie } }));
    const isWebRtcQuick = await measure(await browser.newPage(options), url, "webrtc");
    return (await measure(await browser.newPage(options), url, "hls")) && isWebRtcQuick;
  } finally {
    await browser.close();
  }
}
