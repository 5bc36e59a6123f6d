import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/upcard/static",
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "third-party-licenses.md" },
  },
});
