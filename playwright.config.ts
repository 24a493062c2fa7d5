import { defineConfig } from "@playwright/test";
import { PROGRAMS } from "./src/server/platform/programs/index.ts";

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 20_000,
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
