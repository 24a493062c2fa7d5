// Left alone, a browser learns of a page's code, then its data, then its pictures, a round trip apart.
// These tags name them all in the HTML.
import { existsSync, readFileSync } from "node:fs";
import { packagePath } from "../package.ts";

const MANIFEST = packagePath("dist", "web", "manifest.json");
/** What the shell asks for on every page. */
const SHELL_DATA = ["/api/me", "/api/site"];

export interface HeadStart {
  /** The page's group in `vite.config.ts`. */
  code?: "HomePage" | "BattleRoute";
  /** Addresses that the page reads at once, spelled exactly as it spells them. */
  data?: string[];
  /** The largest pictures on its first screen. */
  pictures?: (string | null | undefined)[];
  /** With this, the HTML itself shows the pictures over these words until the app has drawn the page. */
  curtainTitle?: string;
}

type Manifest = Record<string, { file: string; name?: string; imports?: string[] }>;

/** Empty before a build, as under `npm run dev`. */
export function readManifest(): Manifest {
  return existsSync(MANIFEST) ? JSON.parse(readFileSync(MANIFEST, "utf8")) : {};
}

/** The paths of the scripts with this name, and of all that they import. */
export function scriptsOf(manifest: Manifest, name: string): string[] {
  const keys = new Set(Object.keys(manifest).filter((key) => manifest[key]?.name === name));
  for (const key of keys) for (const imported of manifest[key]?.imports ?? []) keys.add(imported);
  return [...keys].map((key) => `/${manifest[key]?.file}`).filter((path) => path.endsWith(".js"));
}

export const escapeHtml = (text: string) =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function headStartTags(
  manifest: Manifest,
  { code, data = [], pictures = [] }: HeadStart = {},
): string[] {
  return [
    ...(code ? scriptsOf(manifest, code) : []).map(
      (path) => `<link rel="modulepreload" crossorigin href="${path}">`,
    ),
    ...[...SHELL_DATA, ...data].map(
      (url) => `<link rel="preload" as="fetch" crossorigin="use-credentials" href="${escapeHtml(url)}">`,
    ),
    // Not preloaded, or they would hold up the scripts. The app fetches them while it draws the page.
    ...pictures.flatMap((url) => (url ? `<meta name="first-picture" content="${escapeHtml(url)}">` : [])),
  ];
}

/** On a slow connection the app takes seconds to arrive, and whoever followed a link sees this meanwhile. */
export function curtainFor({ curtainTitle, pictures = [] }: HeadStart = {}): string {
  if (!curtainTitle || !pictures.some(Boolean)) return "";
  const frame = pictures.length === 1 ? "lone" : "slash-pane";
  const images = pictures.flatMap((url) =>
    url ? `<div class="${frame}"><img src="${escapeHtml(url)}" alt=""></div>` : [],
  );
  const title = `<p class="display">${escapeHtml(curtainTitle)}</p>`;
  return `<div class="curtain" aria-hidden="true"><div>${images.join("")}</div>${title}</div>`;
}
