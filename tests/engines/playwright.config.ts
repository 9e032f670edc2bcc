/** `npm run test:browsers`. Playwright only runs these tests: it cannot drive a system's own Firefox or WebKit. */
import { defineConfig } from "@playwright/test";

export default defineConfig({
  workers: 1,
  timeout: 600_000,
  reporter: "list",
  outputDir: "../../test-results",
});
