/** Server modules, lowest first. Each may import only those before it. */
const MODULE_ORDER = [
  "accounts",
  "social",
  "notifications",
  "media",
  "ledger",
  "payments",
  "comments",
  "music",
  "posts",
  "tips",
  "stories",
  "battles",
  "challenges",
  "ballots",
  "ratings",
  "tournaments",
  "integrity",
  "messages",
  "profiles",
  "feed",
  "search",
  "ads",
  "creators",
  "live",
  "assistant",
  "speech",
  "site",
  "moderation",
  "operations",
  "privacy",
];

/** What each layer may import besides itself. A path belongs to the first layer that contains it. */
const LAYERS = {
  contract: [],
  "server/platform": ["contract"],
  "server/modules": ["contract", "server/platform"],
  server: ["contract", "server/platform", "server/modules"],
  demo: ["contract", "server/platform", "server/modules"],
  cli: ["contract", "server/platform", "server/modules", "server", "demo"],
  "web/lib": ["contract"],
  "web/ui": ["contract", "web/lib"],
  "web/player": ["contract", "web/lib", "web/ui"],
  "web/features": ["contract", "web/lib", "web/ui", "web/player"],
  web: ["contract", "web/lib", "web/ui", "web/player", "web/features"],
};

const layerOf = (path) => Object.keys(LAYERS).find((layer) => path.startsWith(`${layer}/`));
const moduleOf = (path) => path.match(/^server\/modules\/([^/]+)\//)?.[1];

function moduleFault(from, to) {
  const [importer, imported] = [moduleOf(from), moduleOf(to)];
  if (!imported || importer === imported) return null;
  if (to !== `server/modules/${imported}/index.ts`) return `use ${imported} through its index.ts`;
  const unlisted = [importer, imported].find((name) => name && !MODULE_ORDER.includes(name));
  if (unlisted) return `${unlisted} is missing from MODULE_ORDER`;
  if (importer && MODULE_ORDER.indexOf(imported) > MODULE_ORDER.indexOf(importer)) {
    return `${importer} comes before ${imported}, so it can't import it`;
  }
  return null;
}

/** Why `from` may not import `to` (both relative to src/), or null if it may. */
export function importFault(from, to, { typesOnly }) {
  const [source, target] = [layerOf(from), layerOf(to)];
  if (!source || !target) return null;
  if (source !== target && !LAYERS[source].includes(target)) return `${source} can't import ${target}`;
  const reachesBrowser =
    source.startsWith("web") || (source === "contract" && !from.startsWith("contract/api/"));
  if (reachesBrowser && to.startsWith("contract/api/") && !typesOnly) {
    return "use `import type` for contract/api, which keeps zod out of the browser";
  }
  return moduleFault(from, to);
}
