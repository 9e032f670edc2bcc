import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/chromium.ts";

const port = Number(process.env.PORT ?? 4179);
const serve = `npx vite preview --strictPort --port ${port}`;

export default defineConfig({
  testDir: "tests",
  testMatch: ["tests/browser/**/*.spec.ts", "tests/package/*.spec.ts"],
  // The engine uses every core already.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  // A test that needs its retry is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { baseURL: `http://127.0.0.1:${port}/`, locale: "en-GB", launchOptions: { executablePath: findChromium() } },
  webServer: {
    command: process.env.REDPENCIL_BUNDLED ? serve : `npx tsx scripts/bundle.ts && ${serve}`,
    port,
    timeout: 180_000,
  },
});
