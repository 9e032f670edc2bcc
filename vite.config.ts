import { defineConfig } from "vite";
import { engineFiles, engineModules } from "./scripts/lib/vite-plugins.ts";

export default defineConfig({
  base: "./",
  // No fallback page: a missing file is a 404, as on a static host.
  appType: "mpa",
  publicDir: false,
  plugins: [engineModules(), engineFiles()],
  server: { host: "127.0.0.1", watch: { ignored: ["**/target/**", "**/dist/**"] } },
  preview: { host: "127.0.0.1", port: Number(process.env.PORT ?? 4173) },
});
