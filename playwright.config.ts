import { defineConfig } from "@playwright/test";
import { WITHOUT_UNUSED_FEATURES } from "./e2e/support/chromium.ts";
import { PROGRAMS } from "./src/server/platform/programs/index.ts";

export default defineConfig({
  testDir: "e2e",
  // On two cores. A journey spends a third of its time waiting, which the third worker fills.
  workers: 3,
  // The site encodes at a low priority, so on a small machine another worker's browser can hold an upload up.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 60_000,
    launchOptions: {
      executablePath: PROGRAMS.chromium.find() ?? undefined,
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        // With no graphics card, emulating one is several times slower than plain software drawing.
        "--disable-gpu",
        // A page lives for seconds, which is too short for optimised code to repay its compiling.
        "--js-flags=--no-turbofan --no-maglev",
        WITHOUT_UNUSED_FEATURES,
        "--enable-features=WebBluetooth",
        "--use-fake-device-for-media-stream=fps=10",
        "--use-fake-ui-for-media-stream",
      ],
    },
  },
});
