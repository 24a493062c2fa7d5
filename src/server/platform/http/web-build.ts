// The web app's two builds. Under `npm run dev` no page comes from them: Vite serves the pages itself.
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Renderer } from "../../../contract/rendering.ts";
import { packagePath } from "../package.ts";

const MANIFEST = packagePath("dist", "web", "manifest.json");
const RENDERER = packagePath("dist", "render", "entry-server.js");

export type Manifest = Record<string, { file: string; name?: string; imports?: string[] }>;

const isBuilt = () => existsSync(MANIFEST);

export const readManifest = (): Manifest => (isBuilt() ? JSON.parse(readFileSync(MANIFEST, "utf8")) : {});

export const readTemplate = () =>
  readFileSync(packagePath(isBuilt() ? "dist" : "src", "web", "index.html"), "utf8");

export const loadRenderer = (): Promise<Renderer> => import(/* @vite-ignore */ pathToFileURL(RENDERER).href);

/** The paths of the scripts with this name, and of all that they import. */
export function scriptsOf(manifest: Manifest, name: string): string[] {
  const keys = new Set(Object.keys(manifest).filter((key) => manifest[key]?.name === name));
  for (const key of keys) for (const imported of manifest[key]?.imports ?? []) keys.add(imported);
  return [...keys].map((key) => `/${manifest[key]?.file}`).filter((path) => path.endsWith(".js"));
}
