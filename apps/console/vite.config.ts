import { extname } from "node:path";
import { defineConfig, type Plugin } from "vite";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};

/** Also writes the whole build as the module that files.d.ts describes. */
const asModule: Plugin = {
  name: "console-as-module",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const files = Object.values(bundle).map((file) => {
        const type = TYPES[extname(file.fileName)] ?? this.error(`${file.fileName} is not of a known text type`);
        return [file.fileName, { type, text: file.type === "chunk" ? file.code : Buffer.from(file.source).toString() }];
      });
      const source = `export const files = new Map(${JSON.stringify(files)});\n`;
      this.emitFile({ type: "asset", fileName: "console-files.js", source });
    },
  },
};

export default defineConfig({
  root: "src",
  base: "./",
  plugins: [asModule],
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    target: "es2024",
    modulePreload: false,
    license: { fileName: "licenses.txt" },
  },
});
