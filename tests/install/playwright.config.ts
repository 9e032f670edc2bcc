/** `npm run test:install`. Each test compiles the crate again and one downloads models, so `npm test` leaves them out. */
import { defineConfig } from "@playwright/test";

export default defineConfig({ workers: 1, timeout: 3_600_000, reporter: "list", outputDir: "../../test-results" });
