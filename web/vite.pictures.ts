import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";

const SOURCES = new URL("src/pictures/", import.meta.url);
const COPIED = ["manifest.webmanifest", "icon-your-turn.svg"];
const PICTURES: Record<string, [source: string, width: number]> = {
  "icon-192.png": ["app-icon.svg", 192],
  "icon-512.png": ["app-icon.svg", 512],
  "link.png": ["link.svg", 1200],
};

/** Writes the files that keep their names. Home screens and chats want PNG in place of SVG. */
export function pictures(): Plugin {
  const wasm = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
  const ready = initWasm(readFileSync(wasm));
  return {
    name: "pictures",
    async generateBundle() {
      await ready;
      const emit = (name: string, source: Uint8Array) =>
        this.emitFile({ type: "asset", fileName: `app/${name}`, source });
      for (const name of COPIED) emit(name, readFileSync(new URL(name, SOURCES)));
      for (const [name, [source, value]] of Object.entries(PICTURES)) {
        const drawing = new Resvg(selfContained(source), { fitTo: { mode: "width", value } });
        emit(name, drawing.render().asPng());
      }
    },
  };
}

/** Reads an SVG, with the drawings that it links to put inside it. */
function selfContained(source: string): string {
  const read = (path: string) => readFileSync(new URL(path, SOURCES));
  return read(source)
    .toString()
    .replace(
      /(?<=href=")[^"]+\.svg/g,
      (path) => `data:image/svg+xml;base64,${read(path).toString("base64")}`,
    );
}
