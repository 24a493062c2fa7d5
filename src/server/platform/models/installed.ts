// Which models a site has. They are in its data folder, and in no backup, since they can be fetched again.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Role } from "./catalogue.ts";

const fileName = z
  .string()
  .regex(/^[^/]+$/)
  .optional();
const listSchema = z.object({ speech: fileName, detector: fileName, language: fileName });

/** Files' names, or their paths, by role. */
export type ByRole = Partial<Record<Role, string>>;

const LIST_FILE = "installed.json";
export const modelsFolder = (dataFolder: string) => join(dataFolder, "models");

function readList(folder: string): ByRole {
  try {
    return listSchema.parse(JSON.parse(readFileSync(join(folder, LIST_FILE), "utf8")));
  } catch {
    return {};
  }
}

/** The paths of the models that are there. */
export function findInstalled(dataFolder: string): ByRole {
  const folder = modelsFolder(dataFolder);
  const paths = Object.entries(readList(folder)).map(([role, name]) => [role, join(folder, name)] as const);
  return Object.fromEntries(paths.filter(([, path]) => existsSync(path)));
}

/** In one step, so that a running site never sees half an install. */
export function listAsInstalled(dataFolder: string, names: ByRole): void {
  const path = join(modelsFolder(dataFolder), LIST_FILE);
  writeFileSync(`${path}.part`, JSON.stringify(names, null, 2), { flush: true });
  renameSync(`${path}.part`, path);
}
