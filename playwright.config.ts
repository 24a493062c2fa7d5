import { defineConfig } from "@playwright/test";
import { PROGRAMS } from "./src/server/platform/programs/index.ts";

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  // The site encodes at a low priority, so on a small machine the other worker's browser can hold an upload up.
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
        "--enable-features=WebBluetooth",
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
      ],
    },
  },
});
