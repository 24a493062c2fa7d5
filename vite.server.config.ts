// The server's build. Node takes longer to find and load two thousand small files than to start the site.
import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

/** The libraries of hundreds of files, and those that must share one copy with them. */
const BUNDLED = /^(kysely|zod|fastify-type-provider-zod|better-auth|@better-auth\/.*)$/;

/** Each is run or imported by its path. */
const PROGRAMS = [
  "cli/main",
  "server/platform/programs/index",
  "server/modules/media/convert/photo-program",
  "server/modules/tournaments/roster/workbook-program",
  "server/modules/qualifiers/judges/rank-program",
  "server/modules/integrity/rings/analyse-program",
  "server/modules/operations/backups/backup-program",
  "demo/art/encode-clip",
];

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

export default defineConfig({
  ssr: { noExternal: true, external: Object.keys(dependencies).filter((name) => !BUNDLED.test(name)) },
  build: {
    ssr: true,
    target: "node20",
    emptyOutDir: false,
    license: { fileName: "server/LICENSES.md" },
    rolldownOptions: {
      input: Object.fromEntries(PROGRAMS.map((path) => [path, `src/${path}.ts`])),
      output: { entryFileNames: "[name].js", chunkFileNames: "server/[name]-[hash].js", keepNames: true },
    },
  },
});
