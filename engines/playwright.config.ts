// Playwright only runs these tests and starts their site. WebDriver drives the browsers.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../test-results/engines",
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: "list",
  projects: [{ name: "firefox" }, { name: "webkit" }],
});
