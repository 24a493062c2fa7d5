import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, parse } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import pMap from "p-map";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { callEffects } from "./scripts/lib/call-effects.js";
import { compileTexts } from "./scripts/lib/compile-texts.js";
import { directImports } from "./scripts/lib/direct-imports.js";
import { PSEUDO_LANGUAGES } from "./src/contract/languages.ts";

/** Writes .br and .gz copies, which the server sends as they are. */
function precompress(): Plugin {
  return {
    name: "precompress",
    async writeBundle({ dir = "" }) {
      const names = readdirSync(dir, { recursive: true, encoding: "utf8" });
      const isPseudo = (name: string) =>
        Object.keys(PSEUDO_LANGUAGES).some((tag) => name.includes(`/${tag}-`));
      const paths = names
        .filter((name) => /[.](js|css|svg)$/.test(name) && !isPseudo(name))
        .map((name) => join(dir, name));
      await pMap(
        paths,
        async (path) => {
          const bytes = readFileSync(path);
          writeFileSync(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
          writeFileSync(
            `${path}.br`,
            await promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
          );
        },
        { concurrency: availableParallelism() },
      );
    },
  };
}

/** Whether the file `page` imports the module `id`, directly or through the app's other files. */
function isPartOf(page: RegExp, id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id]);
  for (const file of importers) {
    if (page.test(file)) return true;
    for (const importer of graph.getModuleInfo(file)?.importers ?? []) importers.add(importer);
  }
  return false;
}

const HOME = /\/HomePage\.tsx$/;
const BATTLE = /\/BattleRoute\.tsx$/;

const FIRST_PAGES = ["home/HomePage.tsx", "battle/BattleRoute.tsx"];
let firstIcons: Set<string> | undefined;

/** Whether Home or a battle imports the icon in the file `id`, by its name or an older one. */
function isFirstIcon(id: string, graph: Rolldown.ChunkingContext): boolean {
  if (!firstIcons) {
    const files = new Set(FIRST_PAGES.map((page) => join(import.meta.dirname, "src/web/pages", page)));
    for (const file of files)
      for (const next of graph.getModuleInfo(file)?.importedIds ?? [])
        if (/\/src\/web\/.*\.tsx?$/.test(next)) files.add(next);
    const lists = [...files].map(
      (file) => readFileSync(file, "utf8").match(/\{[^}]*\} from "lucide-react"/)?.[0],
    );
    firstIcons = new Set(lists.join().toLowerCase().match(/\w+/g));
  }
  const aliases =
    readFileSync(id, "utf8")
      .match(/(?<=aliases: \[)[^\]]*/)?.[0]
      .match(/[\w-]+/g) ?? [];
  return [parse(id).name, ...aliases].some((name) => firstIcons?.has(name.replaceAll("-", "")));
}

/**
 * Over HTTP/1.1 a hundred small files cost seconds, so the two pages that visitors arrive at come in a few.
 * A group takes the modules that match and all that they import, less what a group before it took.
 */
const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: "index", tags: ["$initial"], test: (id) => !id.endsWith("/service-worker.ts") },
  {
    debugName: "watching",
    test: (id) => !id.includes("/node_modules/"),
    name: (id, graph) => (isPartOf(HOME, id, graph) && isPartOf(BATTLE, id, graph) ? "watching" : null),
  },
  // The graph above can't tell who uses which of a package's exports.
  {
    debugName: "later-icons",
    test: /\/lucide-react\/.*\/icons\//,
    name: (id, graph) => (isFirstIcon(id, graph) ? null : "later-icons"),
    minShareCount: 2,
  },
  { name: "library-parts", test: /\/node_modules\/(lucide-react|@tanstack)\//, minShareCount: 2 },
  { name: "BattleRoute", test: BATTLE },
  { name: "HomePage", test: HOME },
  // Or each of these small files would be one more name in the first script.
  {
    name: "small-parts",
    test: /\/(ui\/(Amounts|ChartScale|Fact|Folded|LegalLinks|PageHeader)|lib\/(debounced|fields)|contract\/(creators|live|music|payments|tips)|SignInPrompt|SignedInOnly|AdminOnly|AdminPage|PasswordField|CodeField|Note|Secret|ActionButton)\.tsx?$/,
  },
  {
    name: "tournament-parts",
    test: /\/(contract\/(stages|tournaments|predictions|criteria)|tournaments\/(wording|queries|PlaceMark|StatusBadge|stages\/(stage-view|StagePath)|bracket\/matches))\.tsx?$/,
  },
];

export default defineConfig({
  root: "src/web",
  plugins: [callEffects(), compileTexts(), directImports(), react(), tailwindcss(), precompress()],
  build: {
    // For older browsers `:dir()` is rewritten as a list of languages, which users' text doesn't declare.
    cssTarget: ["chrome120", "firefox128", "safari16.4"],
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The server reads it, to name a page's files in its HTML.
    manifest: "manifest.json",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 650,
    rolldownOptions: {
      input: { index: "src/web/index.html", "service-worker": "src/web/service-worker.ts" },
      output: {
        codeSplitting: { groups: CHUNK_GROUPS },
        // The first script lists every other, so their names are short. The manifest says which is which.
        chunkFileNames: ({ name }) =>
          /^(index|HomePage|BattleRoute)$/.test(name) ? "assets/[name]-[hash:7].js" : "assets/[hash:7].js",
        // A service worker is known by its address, and controls only the pages below it.
        entryFileNames: ({ name }) => (name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
  server: { proxy: { "/api/": { target: `http://127.0.0.1:${process.env.API_PORT}`, ws: true } } },
});
