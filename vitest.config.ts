import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { builtCss } from "./scripts/build/css.mjs";

/** Vite would treat any id that ends in `.css` as a style sheet to inject. */
const AS_TEXT = ".as-text.js";

const textModule = (text: string) => `export default ${JSON.stringify(text)};`;

export default defineConfig({
  plugins: [
    {
      name: "assets-as-text",
      enforce: "pre",
      async resolveId(source, importer) {
        const found = source.endsWith(".css") && (await this.resolve(source, importer));
        return found ? found.id + AS_TEXT : null;
      },
      load(id) {
        if (id.endsWith(".txt")) return textModule(readFileSync(id, "utf8"));
        if (!id.endsWith(AS_TEXT)) return null;
        return textModule(builtCss(id.slice(0, -AS_TEXT.length)));
      },
    },
  ],
  test: {
    // On some disks macOS puts a `._NAME` beside each file.
    include: ["tests/unit/**/[^.]*.test.ts"],
    setupFiles: ["tests/unit/start-engine.ts"],
    testTimeout: 60_000,
  },
});
