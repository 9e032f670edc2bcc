import { defineConfig } from "vite";
import { BROWSERS, engineFiles, engineModules, installableSite } from "./scripts/lib/vite-plugins.ts";

export default defineConfig({
  base: "./",
  // No fallback page: a missing file is a 404, as on a static host.
  appType: "mpa",
  publicDir: "www/install/public",
  plugins: [engineModules(), engineFiles(), installableSite()],
  // Compressing the packs is most of a build, which is no cause for a warning.
  build: { ...BROWSERS, rolldownOptions: { checks: { pluginTimings: false } } },
  server: { host: "127.0.0.1", watch: { ignored: ["**/target/**", "**/dist/**"] } },
  // Like GitHub Pages, it lets any page load the widget. It serves nothing but dist/.
  preview: { host: "127.0.0.1", port: Number(process.env.PORT ?? 4173), cors: true },
});
