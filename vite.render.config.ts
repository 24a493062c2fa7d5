// The web app built for the server, with React and the rest inside it, so that a site installs none of them.

import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { callEffects } from "./scripts/lib/call-effects.js";
import { compileTexts } from "./scripts/lib/compile-texts.js";
import { directImports } from "./scripts/lib/direct-imports.js";

export default defineConfig({
  root: "src/web",
  plugins: [callEffects(), compileTexts(), directImports(), react()],
  define: { "process.env.NODE_ENV": '"production"' },
  ssr: { noExternal: true },
  build: {
    ssr: "entry-server.tsx",
    target: "node20",
    outDir: "../../dist/render",
    emptyOutDir: true,
    copyPublicDir: false,
    assetsInlineLimit: 0,
    // For the script that goes inline, and for memory: Node keeps the source.
    minify: true,
    license: { fileName: "LICENSES.md" },
  },
});
