import { defineConfig } from "vitest/config";
import { minifiedCss } from "./scripts/build/page.mjs";

/** Vite would treat any id that ends in `.css` as a style sheet to inject. */
const AS_TEXT = ".as-text.js";

export default defineConfig({
  plugins: [
    {
      name: "css-as-text",
      enforce: "pre",
      async resolveId(source, importer) {
        const found = source.endsWith(".css") && (await this.resolve(source, importer));
        return found ? found.id + AS_TEXT : null;
      },
      async load(id) {
        if (!id.endsWith(AS_TEXT)) return null;
        return `export default ${JSON.stringify(await minifiedCss(id.slice(0, -AS_TEXT.length)))};`;
      },
    },
  ],
  test: { include: ["tests/unit/**/*.test.ts"], testTimeout: 60_000 },
});
