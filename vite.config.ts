import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, parse } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import pMap from "p-map";
import { defineConfig, normalizePath, type Plugin, type Rolldown } from "vite";
import { callEffects } from "./scripts/lib/call-effects.js";
import { compileTexts } from "./scripts/lib/compile-texts.js";
import { directImports } from "./scripts/lib/direct-imports.js";
import { PSEUDO_LANGUAGES } from "./src/contract/languages.ts";

const ICON = /\/lucide-react\/.*\/icons\//;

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

/** Each stroke of an icon has a random key, which doesn't compress and serves only to quiet React in development. */
function withoutIconKeys(): Plugin {
  return {
    name: "without-icon-keys",
    apply: "build",
    transform: {
      filter: { id: ICON },
      handler: (code) => ({ code: code.replace(/,\s*key: "\w+"/g, ""), map: null }),
    },
  };
}

const inWeb = (...files: string[]) =>
  files.map((file) => normalizePath(join(import.meta.dirname, "src/web", file)));

const HOME = inWeb("pages/home/HomePage.tsx");
const BATTLE = inWeb("pages/battle/BattleRoute.tsx");
/** The lazy parts that each page shows at once, with no tap or scroll. */
const AFTER_HOME = inWeb(
  "features/battles/list/FeaturedBattle.tsx",
  "features/stories/StoriesStrip.tsx",
  "pages/home/Contests.tsx",
);
/** What a first tap on Home most often opens, and the card that most other pages use. */
const OVER_HOME = inWeb(
  "features/posts/PostDialog.tsx",
  "features/accounts/SignInSheet.tsx",
  "features/battles/after-vote/Backed.tsx",
  "ui/Card.tsx",
);
const AFTER_BATTLE = inWeb("features/notifications/FollowBattleButton.tsx");

/** Whether one of `files` imports the module `id`, directly or through the app's other files. */
function isPartOf(files: string[], id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id]);
  for (const file of importers) {
    if (files.includes(file)) return true;
    for (const importer of graph.getModuleInfo(file)?.importers ?? []) importers.add(importer);
  }
  return false;
}

/** The app's modules that a battle has in common with `files`. */
const sharedWithBattle = (name: string, files: string[]): Rolldown.CodeSplittingGroup => ({
  debugName: name,
  test: (id) => !id.includes("/node_modules/"),
  name: (id, graph) => (isPartOf(files, id, graph) && isPartOf(BATTLE, id, graph) ? name : null),
});

let firstIcons: Set<string> | undefined;

/** Whether a first visit imports the icon in the file `id`, by its name or an older one. */
function isFirstIcon(id: string, graph: Rolldown.ChunkingContext): boolean {
  if (!firstIcons) {
    const files = new Set([...HOME, ...AFTER_HOME, ...BATTLE, ...AFTER_BATTLE]);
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
  sharedWithBattle("watching", HOME),
  // The graph above can't tell who uses which of a package's exports.
  {
    debugName: "later-icons",
    test: ICON,
    name: (id, graph) => (isFirstIcon(id, graph) ? null : "later-icons"),
    minShareCount: 2,
  },
  { name: "library-parts", test: /\/node_modules\/(lucide-react|@tanstack)\//, minShareCount: 2 },
  // Home loads this for the battle in its feed, without the rest of a battle's page.
  sharedWithBattle("taking-part", [...AFTER_HOME, ...OVER_HOME]),
  { name: "BattleRoute", test: (id) => BATTLE.includes(id) },
  { name: "HomePage", test: (id) => HOME.includes(id) },
  // Toasts, dialogs and menus all stand on these.
  {
    name: "layers",
    test: /\/@radix-ui\/(react-(dismissable-layer|presence|portal|collection|visually-hidden|use-controllable-state)\/|utils\/dist\/aria-hidden)/,
  },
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

const ROUTER = join(import.meta.dirname, "node_modules/react-router/dist/production");

export default defineConfig(({ command }) => ({
  root: "src/web",
  plugins: [
    callEffects(),
    compileTexts(),
    directImports(),
    withoutIconKeys(),
    react(),
    tailwindcss(),
    precompress(),
  ],
  // The router's package points every bundler at its development build, which differs only by its warnings.
  resolve: {
    alias:
      command === "build"
        ? [
            { find: /^react-router$/, replacement: join(ROUTER, "index.mjs") },
            { find: "react-router/dom", replacement: join(ROUTER, "dom-export.mjs") },
          ]
        : [],
  },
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
      // Radix names each of its functions by a call, which would keep the unused ones too.
      treeshake: { manualPureFunctions: ["__name"] },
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
}));
