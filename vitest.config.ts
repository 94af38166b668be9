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
    testTimeout: 60_000,
    // The default leaves one core idle, which on two cores doubles the time.
    maxWorkers: "100%",
    // On some disks macOS puts a `._NAME` beside each file.
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/unit/**/[^.]*.test.ts"],
          setupFiles: ["tests/unit/start-engine.ts"],
        },
      },
      {
        extends: true,
        test: {
          name: "dom",
          include: ["tests/dom/**/[^.]*.test.ts"],
          // Each test has a window of its own, so the files can share jsdom and the compiled wasm.
          isolate: false,
          testTimeout: 90_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
