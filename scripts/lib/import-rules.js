/** Server modules, lowest first. Each may import only those before it. */
export const MODULE_ORDER = [
  "accounts",
  "social",
  "notifications",
  "media",
  "arenas",
  "ledger",
  "payments",
  "comments",
  "music",
  "posts",
  "tips",
  "stories",
  "stakes",
  "battles",
  "voting",
  "challenges",
  "ballots",
  "ratings",
  "tournaments",
  "qualifiers",
  "predictions",
  "series",
  "sharing",
  "studio",
  "integrations",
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

/** Web features, lowest first. Each is named for its module on the server, but for `desk`, which judges share. */
const FEATURE_ORDER = [
  "accounts",
  "social",
  "notifications",
  "media",
  "arenas",
  "moderation",
  "ledger",
  "payments",
  "comments",
  "music",
  "studio",
  "sharing",
  "messages",
  "tips",
  "posts",
  "live",
  "stories",
  "desk",
  "battles",
  "challenges",
  "ballots",
  "ratings",
  "tournaments",
  "qualifiers",
  "predictions",
  "series",
  "organising",
  "integrations",
  "search",
  "ads",
  "creators",
  "profiles",
  "feed",
  "assistant",
  "speech",
  "operations",
  "site",
  "privacy",
];

/** Folders whose children are used through their indexes. With no `order`, no child imports another. */
const PARENTS = {
  "server/modules": { order: MODULE_ORDER, list: "MODULE_ORDER" },
  "web/features": { order: FEATURE_ORDER, list: "FEATURE_ORDER" },
  "web/pages": {},
};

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
  "web/pages": ["contract", "web/lib", "web/ui", "web/player", "web/features"],
  web: ["contract", "web/lib", "web/ui", "web/player", "web/features", "web/pages"],
};

const layerOf = (path) => Object.keys(LAYERS).find((layer) => path.startsWith(`${layer}/`));
const childOf = (parent, path) => path.match(`^${parent}/([^/]+)/`)?.[1];

function moduleFault(parent, from, to) {
  const [importer, imported] = [childOf(parent, from), childOf(parent, to)];
  if (!imported || importer === imported) return null;
  if (to !== `${parent}/${imported}/index.ts`) return `use ${imported} through its index.ts`;
  const { order, list } = PARENTS[parent];
  if (!order)
    return importer ? `${importer} can't import ${imported}: move what they share to a feature` : null;
  const unlisted = [importer, imported].find((name) => name && !order.includes(name));
  if (unlisted) return `${unlisted} is missing from ${list}`;
  if (importer && order.indexOf(imported) > order.indexOf(importer)) {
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
  return target in PARENTS ? moduleFault(target, from, to) : null;
}
