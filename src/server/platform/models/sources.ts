// Where a model's file comes from: the hub, or a folder.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { errorCode, OperatorError } from "../errors.ts";
import { type HubModel, ROLES, type Role } from "./catalogue.ts";

export interface ModelFile {
  role: Role;
  name: string;
  licence: string;
  file: string;
  bytes: number;
  sha256: string;
  /** Its bytes from about `offset` on. `start` is where they really begin. */
  open(offset: number, signal: AbortSignal): Promise<{ start: number; stream: Readable }>;
}

const LISTING_LIMIT_MS = 30_000;
const treeSchema = z.array(
  z.object({ path: z.string(), lfs: z.object({ oid: z.string(), size: z.int() }).nullish() }),
);

export const hashOf = async (path: string) =>
  (await buffer(createReadStream(path).compose(createHash("sha256")))).toString("hex");

async function get(url: string, init: RequestInit): Promise<Response> {
  const reply = await fetch(url, init);
  if (!reply.ok) throw new Error(`it answered ${reply.status}`);
  return reply;
}

/** The hub lists each large file's size and SHA-256. */
export async function findOnHub(hub: string, { repository, ...model }: HubModel): Promise<ModelFile> {
  const tree = await get(`${hub}/api/models/${repository}/tree/main`, {
    signal: AbortSignal.timeout(LISTING_LIMIT_MS),
  })
    .then(async (reply) => treeSchema.parse(await reply.json()))
    .catch((error: Error) => {
      const why = errorCode(error.cause) ?? error.message;
      throw new OperatorError(
        `Couldn't find ${repository} at ${hub} (${why}): try again, or name a folder of models with --from.`,
      );
    });
  const listed = tree.find(({ path }) => path === model.file)?.lfs;
  if (!listed)
    throw new OperatorError(
      `${repository} no longer has ${model.file}: name a folder of models with --from.`,
    );
  return {
    ...model,
    bytes: listed.size,
    sha256: listed.oid,
    async open(offset, signal) {
      const headers = { range: `bytes=${offset}-` };
      const { status, body } = await get(`${hub}/${repository}/resolve/main/${model.file}`, {
        headers,
        signal,
      });
      return { start: status === 206 ? offset : 0, stream: Readable.from(body ?? []) };
    },
  };
}

/** A file is judged by how it begins. Both of whisper.cpp's formats start with "ggml", backwards. */
async function roleOf(path: string): Promise<Role | null> {
  const start = (await buffer(createReadStream(path, { end: 15 }))).toString("latin1");
  if (start.startsWith("GGUF")) return "language";
  if (!start.startsWith("lmgg")) return null;
  return start.includes("silero") ? "detector" : "speech";
}

/** The models in a folder, one of each role. Where there are several, those named in `preferred` win. */
export async function findInFolder(folder: string, preferred: HubModel[]): Promise<ModelFile[]> {
  const names = await readdir(folder).catch((error) => {
    throw new OperatorError(`Couldn't read the folder ${folder} (${errorCode(error)}).`);
  });
  const found = [];
  for (const file of names.sort().filter((name) => !name.startsWith("."))) {
    const path = join(folder, file);
    const stats = await stat(path).catch(() => null);
    const role = stats?.isFile() && (await roleOf(path));
    if (stats && role) found.push({ role, file, path, bytes: stats.size });
  }
  if (!found.some(({ role }) => role !== "detector"))
    throw new OperatorError(`${folder} has no model: it needs whisper.cpp's ggml files or llama.cpp's GGUF.`);

  const chosen: ModelFile[] = [];
  for (const usual of preferred) {
    const all = found.filter(({ role }) => role === usual.role);
    const known = all.find(({ file }) => file === usual.file);
    if (!known && all.length > 1)
      throw new OperatorError(
        `${folder} has more than one ${ROLES[usual.role]}: keep one of ${all.map(({ file }) => file).join(", ")}.`,
      );
    const model = known ?? all[0];
    if (!model) continue;
    const { name, licence } = known ? usual : { name: model.file, licence: "yours to check" };
    const open = async (start: number) => ({ start, stream: createReadStream(model.path, { start }) });
    chosen.push({ ...model, name, licence, sha256: await hashOf(model.path), open });
  }
  return chosen;
}
