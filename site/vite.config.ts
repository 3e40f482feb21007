import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { languagePacks } from "./build/language-packs.ts";
import { firstLoad, patientImports } from "./build/plugins.ts";

/** The oldest browsers that the styles work in: `:has()` sets Firefox's, and container units the others'. */
const browsers = ["chrome105", "firefox121", "safari16"];

/**
 * On AWS each file is a Lambda call, so there are few, however many screens there are: one for the first load,
 * one for the screens that an invitation opens, one for the others, and one for all that those share.
 */
function chunkOf(module: string): string {
  const screen = /\/src\/screens\/([\w-]+)(?!.*\.css$)/.exec(module)?.[1];
  if (!screen || screen === "play") return "shared";
  if (screen === "review") return screen;
  return screen === "room" || screen === "event" ? "online" : "screens";
}

export default defineConfig(({ mode }) => ({
  base: "./",
  resolve: {
    alias: { "@formatjs/icu-messageformat-parser": "@formatjs/icu-messageformat-parser/no-parser.js" },
  },
  build: {
    target: browsers,
    emptyOutDir: true,
    assetsInlineLimit: 0, // The Content-Security-Policy lets no script fetch a data: address.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: "index", tags: ["$initial"], priority: 1 },
            { name: chunkOf, debugName: "screens" },
          ],
        },
      },
    },
  },
  plugins: [
    languagePacks(mode === "pseudo"),
    patientImports(),
    firstLoad(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/worker",
      filename: "sw.ts",
      manifest: false,
      injectRegister: false,
      injectManifest: { rollupFormat: "iife", globPatterns: ["index.html", "assets/*.{js,css,json}"] },
    }),
  ],
}));
