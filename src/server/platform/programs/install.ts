import { spawnSync } from "node:child_process";
import { OperatorError } from "../errors.ts";
import { isRoot } from "../processes.ts";
import { findOnPath, PROGRAMS, type Program, type ProgramName } from "./catalogue.ts";

type Command = [program: string, ...args: string[]];

const DOWNLOAD_TIMEOUT_MS = 120_000;

/** One from the catalogue, or the caller's own. */
type Wanted = ProgramName | Program;

const missingOf = (wanted: Wanted[]) =>
  wanted.map((each) => (typeof each === "string" ? PROGRAMS[each] : each)).filter(({ find }) => !find());
const labelsOf = (programs: Program[]) =>
  new Intl.ListFormat("en").format(programs.map(({ label }) => label));

function aptCommands(programs: Program[]): Command[] {
  const packages = programs.flatMap(({ apt }) => apt);
  const commands: Command[] = [
    ["apt-get", "update"],
    ["apt-get", "install", "-y", "--no-install-recommends", ...packages],
  ];
  return isRoot() ? commands : commands.map((command) => ["sudo", ...command]);
}

/** The commands that install these programs on this machine: none without a known package manager. */
function installCommands(programs: Program[]): Command[] {
  if (findOnPath("apt-get")) return aptCommands(programs);
  if (findOnPath("brew")) return programs.map(({ brew }) => ["brew", "install", ...brew]);
  return [];
}

function missingError(missing: Program[]): OperatorError {
  const commands = installCommands(missing).map((command) => command.join(" "));
  const how = commands.length > 0 ? `run \`${commands.join(" && ")}\`` : "use your system's package manager";
  return new OperatorError(`Versus needs ${labelsOf(missing)}, which it can't find: to install, ${how}.`);
}

export function requirePrograms(wanted: Wanted[]): void {
  const missing = missingOf(wanted);
  if (missing.length > 0) throw missingError(missing);
}

export function run([program, ...args]: Command): void {
  console.log(`$ ${[program, ...args].join(" ")}`);
  // With no terminal, sudo must fail rather than wait for a password.
  const flags = program === "sudo" && !process.stdin.isTTY ? ["--non-interactive"] : [];
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(program, [...flags, ...args], { stdio: "inherit", env });
}

export function installMissing(wanted: Wanted[]): void {
  const missing = missingOf(wanted);
  if (missing.length === 0) return;
  console.log(`Installing ${labelsOf(missing)}...`);
  // A failed step is not final (one broken apt source fails `update`): what counts is what is there after.
  for (const command of installCommands(missing)) run(command);
  requirePrograms(missing);
}

/** A failure is reported and is no error, since only text on clips needs them. */
export function installFonts(): void {
  try {
    installMissing(["fonts"]);
  } catch (error) {
    console.warn(
      `Text on clips is limited to the scripts that this machine has fonts for. ${(error as Error).message}`,
    );
  }
}

export async function download(url: string): Promise<Buffer> {
  const reply = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}`);
  return Buffer.from(await reply.arrayBuffer());
}
