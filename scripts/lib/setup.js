// Brings a checkout up to date. Runs before any package is installed, so it uses Node alone.
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run, tool } from "./run.js";

const CONFIGS = ["vite.server.config.ts", "vite.config.ts", "vite.render.config.ts"];
const BUILD_INPUTS = ["src", "package-lock.json", "tsconfig.json", ...CONFIGS];
const PACKAGES_STAMP = join(root, "node_modules", ".versus-stamp");
const BUILD_STAMP = join(root, "dist", ".stamp");

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => filesUnder(join(root, path)))) {
    hash.update(file.slice(root.length)).update(readFileSync(file));
  }
  return hash.digest("hex");
}

function isCurrent(stamp, paths) {
  return existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(paths);
}

export function ensureNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Versus needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  }
}

export function markPackagesInstalled() {
  writeFileSync(PACKAGES_STAMP, fingerprint(["package-lock.json"]));
}

export function ensurePackages() {
  if (isCurrent(PACKAGES_STAMP, ["package-lock.json"])) return;
  console.log("Installing packages...");
  // During `npm install --global`, npm hands its own flags down to this nested call.
  const local = ["--global=false", "--location=project", `--prefix=${root}`, "--dry-run=false"];
  run("npm", [
    "ci",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
    ...local,
  ]);
  markPackagesInstalled();
}

export function build() {
  console.log("Building...");
  const inputs = fingerprint(BUILD_INPUTS);
  rmSync(join(root, "dist"), { recursive: true, force: true });
  for (const config of CONFIGS) {
    run(tool("vite"), ["build", "--config", config, "--logLevel", "warn"], {
      ...process.env,
      NODE_ENV: "production",
    });
  }
  chmodSync(join(root, "dist", "cli", "main.js"), 0o755);
  writeFileSync(BUILD_STAMP, inputs);
}

export function ensureBuild() {
  if (!isCurrent(BUILD_STAMP, BUILD_INPUTS)) build();
}

/** Packages, the build, and the system programs: those that the site needs, and any named in `extra`. */
export async function ensureEverything(extra = []) {
  ensureNode();
  ensurePackages();
  ensureBuild();
  const programs = await import("../../dist/server/platform/programs/index.js");
  try {
    programs.installMissing([...programs.sitePrograms(), ...extra]);
  } catch (error) {
    fail(error.message);
  }
  programs.installFonts();
  await programs.installMediaMtx();
}
