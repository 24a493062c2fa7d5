// The web app's two builds, each in every language. Under `npm run dev` no page comes from them: Vite serves the pages itself.
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ENGLISH } from "../../../contract/languages.ts";
import type { Renderer } from "../../../contract/rendering.ts";
import { packagePath } from "../package.ts";

const MANIFEST = packagePath("dist", "web", "manifest.json");

export type Manifest = Record<string, { file: string; name?: string; imports?: string[] }>;

const isBuilt = () => existsSync(MANIFEST);

/** Reads a built file that names scripts, and points it at the language's copies of them. */
function readFor(language: string, file: string): string {
  const folder = JSON.parse(readFileSync(packagePath("dist", "web", "languages.json"), "utf8"))[language];
  return readFileSync(packagePath("dist", "web", file), "utf8").replace(
    /assets\/(?=[\w-]+\.js")/g,
    `assets/${folder}/`,
  );
}

export const readManifest = (language = ENGLISH): Manifest =>
  isBuilt() ? JSON.parse(readFor(language, "manifest.json")) : {};

export const readTemplate = (language: string) =>
  isBuilt() ? readFor(language, "index.html") : readFileSync(packagePath("src", "web", "index.html"), "utf8");

export const loadRenderer = (language: string): Promise<Renderer> =>
  import(/* @vite-ignore */ pathToFileURL(packagePath("dist", "render", language, "entry-server.js")).href);

/** The paths of the scripts with this name, and of all that they import. */
export function scriptsOf(manifest: Manifest, name: string): string[] {
  const keys = new Set(Object.keys(manifest).filter((key) => manifest[key]?.name === name));
  for (const key of keys) for (const imported of manifest[key]?.imports ?? []) keys.add(imported);
  return [...keys].map((key) => `/${manifest[key]?.file}`).filter((path) => path.endsWith(".js"));
}
