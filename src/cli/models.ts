import { mkdir, readdir, rm, statfs } from "node:fs/promises";
import { join, resolve } from "node:path";
import { MEGABYTE } from "../contract/units.ts";
import { lockFolder, openDataFolder } from "../server/platform/data-folder.ts";
import { OperatorError } from "../server/platform/errors.ts";
import { ROLES, SMALL_MODELS, USUAL_MODELS } from "../server/platform/models/catalogue.ts";
import { bytesToFetch, fetchModel, storedName } from "../server/platform/models/fetching.ts";
import { listAsInstalled, modelsFolder } from "../server/platform/models/installed.ts";
import { findInFolder, findOnHub, type ModelFile } from "../server/platform/models/sources.ts";
import { installRuntimes, missingRuntimes, PROGRAMS, RUNTIMES } from "../server/platform/programs/index.ts";
import { parseSettings, readEnvironment, type Settings } from "../server/platform/settings.ts";

interface Options {
  data: string;
  small?: boolean;
  from?: string;
}

const megabytes = (bytes: number) => `${Math.ceil(bytes / MEGABYTE).toLocaleString("en")} MB`;

function announce(models: ModelFile[], folder: string): void {
  console.log(`Installing into ${folder}:`);
  for (const { role, name, bytes, licence } of models)
    console.log(`  ${name} (${ROLES[role]}): ${megabytes(bytes)}, licence ${licence}`);
  for (const name of missingRuntimes())
    console.log(
      `  ${PROGRAMS[name].label} (program, from conda-forge): about ${RUNTIMES[name].megabytes} MB, licence MIT`,
    );
  if (missingRuntimes().includes("llama") && process.arch === "x64")
    console.log("  llama.cpp comes with Intel's oneMKL, under the Intel Simplified Software License.");
}

async function assertRoom(
  models: ModelFile[],
  folder: string,
  { MIN_FREE_DISK_MB }: Settings,
): Promise<void> {
  let needed = missingRuntimes().reduce((sum, name) => sum + RUNTIMES[name].megabytes * MEGABYTE, 0);
  for (const model of models) needed += await bytesToFetch(model, folder);
  const { bavail, bsize } = await statfs(folder);
  const spare = bavail * bsize - MIN_FREE_DISK_MB * MEGABYTE;
  if (needed > 0 && needed > spare)
    throw new OperatorError(
      `That needs ${megabytes(needed)}, and the disk has ${megabytes(Math.max(spare, 0))} to spare: make room first.`,
    );
}

/** A terminal gets one line that changes, and a log gets a line for each tenth. */
function progressOf({ file, bytes }: ModelFile) {
  const step = process.stdout.isTTY ? 1 : 10;
  let shown = -1;
  return (done: number) => {
    const percent = Math.floor((100 * done) / bytes / step) * step;
    if (percent === shown) return;
    shown = percent;
    process.stdout.write(
      `${file}: ${percent}% of ${megabytes(bytes)}${step === 1 && percent < 100 ? "\r" : "\n"}`,
    );
  };
}

/** Two installs at once would write into the same files. */
async function alone(dataFolder: string, work: (folder: string) => Promise<void>): Promise<void> {
  const folder = modelsFolder(dataFolder);
  await mkdir(folder, { recursive: true });
  const release = lockFolder(folder);
  if (!release)
    throw new OperatorError("Models are being installed for this site already: wait for that to end.");
  await work(folder).finally(release);
}

async function removeAllBut(folder: string, kept: string[]): Promise<void> {
  for (const name of await readdir(folder))
    if (/^[\da-f]{8}-/.test(name) && !kept.includes(name)) await rm(join(folder, name));
}

export async function installModels({ data, small, from }: Options): Promise<void> {
  const settings = parseSettings(readEnvironment(data), { demo: false });
  const wanted = small ? SMALL_MODELS : USUAL_MODELS;
  const models = from
    ? await findInFolder(resolve(from), wanted)
    : await Promise.all(wanted.map((model) => findOnHub(settings.HF_ENDPOINT, model)));
  const { path } = openDataFolder(data, "site");
  await alone(path, async (folder) => {
    announce(models, folder);
    await assertRoom(models, folder, settings);
    for (const model of models) await fetchModel(model, folder, progressOf(model));
    await installRuntimes();
    listAsInstalled(path, Object.fromEntries(models.map((model) => [model.role, storedName(model)])));
    await removeAllBut(folder, models.map(storedName));
  });
  console.log("Each file matches its checksum. The site uses them from now on, with no restart.");
  for (const { role } of wanted)
    if (!models.some((model) => model.role === role))
      console.warn(`${from} has no ${ROLES[role]}, so the site goes without.`);
}

export async function removeModels({ data }: Options): Promise<void> {
  const path = resolve(data);
  await alone(path, async (folder) => {
    listAsInstalled(path, {});
    await removeAllBut(folder, []);
  });
  console.log("The site has no models of its own now. Captions that they made are kept.");
}
