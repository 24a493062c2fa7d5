import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { isRoot } from "../processes.ts";
import { isSupportedMediaMtx, versionOfMediaMtx } from "./mediamtx-version.ts";

export interface Program {
  label: string;
  /** Its arguments to `apt-get install` and `brew install`. */
  apt: string[];
  brew: string[];
  find(): string | null;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

const pathFolders = () => (process.env.PATH ?? "").split(delimiter).filter(Boolean);

export function findOnPath(name: string): string | null {
  return (
    pathFolders()
      .map((folder) => join(folder, name))
      .find(isExecutable) ?? null
  );
}

/** Folders that hold these of PostgreSQL's programs, the one on PATH first and then the newest. */
export function postgresFolders(programs = ["postgres", "initdb"]): string[] {
  // Debian, Homebrew and Red Hat all keep the server's programs off the PATH.
  const homes = {
    "/usr/lib/postgresql": /^\d+$/,
    "/opt/homebrew/opt": /^postgresql/,
    "/usr/local/opt": /^postgresql/,
    "/usr": /^pgsql-/,
  };
  const versioned = Object.entries(homes).flatMap(([home, pattern]) => {
    const names = existsSync(home) ? readdirSync(home).filter((name) => pattern.test(name)) : [];
    return names
      .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
      .map((name) => join(home, name, "bin"));
  });
  const holdsAll = (folder: string) => programs.every((name) => isExecutable(join(folder, name)));
  return [...pathFolders(), ...versioned].filter(holdsAll);
}

export function majorVersionOf(program: string): number {
  const { stdout } = spawnSync(program, ["--version"], { encoding: "utf8" });
  return Number(stdout?.match(/\d+/)?.[0]);
}

function findChromium(): string | null {
  // The shell has no windows to draw, so it runs the tests on a third less processor time.
  const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].map(findOnPath);
  const onMac = ["Chromium", "Google Chrome"].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  return [...onPath, ...onMac].find((path) => path && isExecutable(path)) ?? null;
}

/** One file from each of Debian's packages. */
const NOTO_FILES = [
  "truetype/noto/NotoSansThai-Bold.ttf",
  "opentype/noto/NotoSansCJK-Bold.ttc",
  "truetype/noto/NotoColorEmoji.ttf",
];

function findFonts(): string | null {
  if (process.platform === "darwin") return "/System/Library/Fonts";
  return NOTO_FILES.every((file) => existsSync(join("/usr/share/fonts", file))) ? "/usr/share/fonts" : null;
}

const SHARED_HOME = "/usr/local/lib/versus";

/** Where Versus puts a program that it fetches itself. What root fetches serves every user. */
export const programsHome = () =>
  isRoot() ? SHARED_HOME : join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "versus");

/** By path and time of change, since asking a program its version is too slow to do on each request. */
const mediaMtxVersions = new Map<string, string>();

function isFitMediaMtx(path: string): boolean {
  if (!isExecutable(path)) return false;
  const key = `${path} ${statSync(path).ctimeMs}`;
  const version = mediaMtxVersions.get(key) ?? versionOfMediaMtx(path);
  mediaMtxVersions.set(key, version);
  return isSupportedMediaMtx(version);
}

/** Where a program that Versus fetches into a folder of this name may be. */
const fetchedPaths = (folder: string, name: string) =>
  [programsHome(), SHARED_HOME].map((home) => join(home, folder, "bin", name));

function findMediaMtx(): string | null {
  const onPath = pathFolders().map((folder) => join(folder, "mediamtx"));
  return [...onPath, ...fetchedPaths("mediamtx", "mediamtx")].find(isFitMediaMtx) ?? null;
}

/** The operator's own goes first, since one built for this processor is several times as fast. */
export const findFetched = (folder: string, name: string) =>
  findOnPath(name) ?? fetchedPaths(folder, name).find(isExecutable) ?? null;

export const PROGRAMS = {
  postgres: {
    label: "PostgreSQL",
    apt: ["postgresql"],
    brew: ["postgresql@17"],
    find: () => postgresFolders()[0] ?? null,
  },
  ffmpeg: {
    label: "ffmpeg",
    apt: ["ffmpeg"],
    brew: ["ffmpeg"],
    find: () => findOnPath("ffprobe") && findOnPath("ffmpeg"),
  },
  fonts: {
    label: "the Noto fonts",
    apt: ["fonts-noto-core", "fonts-noto-cjk", "fonts-noto-color-emoji"],
    // macOS has fonts for every script already.
    brew: [],
    find: findFonts,
  },
  mediamtx: {
    label: "MediaMTX",
    // Debian has none and Homebrew's can't be pinned, so see mediamtx.ts.
    apt: [],
    brew: [],
    find: findMediaMtx,
  },
  // Debian has neither of these, so see runtimes.ts.
  whisper: { label: "whisper.cpp", apt: [], brew: [], find: () => findFetched("whisper", "whisper-cli") },
  llama: { label: "llama.cpp", apt: [], brew: [], find: () => findFetched("llama", "llama-server") },
  espeak: {
    label: "eSpeak NG",
    apt: ["espeak-ng"],
    brew: ["espeak-ng"],
    find: () => findOnPath("espeak-ng"),
  },
  pip: { label: "pip", apt: ["python3-pip"], brew: ["python"], find: () => findOnPath("pip3") },
  redis: {
    label: "Redis",
    apt: ["redis-server"],
    brew: ["redis"],
    find: () => findOnPath("redis-server"),
  },
  caddy: { label: "Caddy", apt: ["caddy"], brew: ["caddy"], find: () => findOnPath("caddy") },
  chromium: {
    label: "Chromium",
    apt: ["chromium-headless-shell"],
    brew: ["--cask", "google-chrome"],
    find: findChromium,
  },
} satisfies Record<string, Program>;

export type ProgramName = keyof typeof PROGRAMS;

/** What a site runs on. One with an outside database needs no PostgreSQL here. */
export function sitePrograms(settings: { DATABASE_URL?: string } = {}): ProgramName[] {
  return settings.DATABASE_URL ? ["ffmpeg"] : ["postgres", "ffmpeg"];
}
