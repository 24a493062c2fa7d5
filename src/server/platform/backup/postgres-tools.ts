import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { OperatorError } from "../errors.ts";
import { tieToProcess } from "../leftovers.ts";
import { majorVersionOf, postgresFolders } from "../programs/index.ts";

interface PostgresTool {
  name: string;
  path: string;
  version: number;
}

/** The oldest that will do, because a newer one writes commands that an older server doesn't know. */
export function findTool(name: "pg_dump" | "pg_restore", oldestVersion: number): PostgresTool {
  const fitting = postgresFolders([name])
    .map((folder) => ({ name, path: join(folder, name), version: majorVersionOf(join(folder, name)) }))
    .filter(({ version }) => version >= oldestVersion);
  const [tool] = fitting.sort((a, b) => a.version - b.version);
  if (tool) return tool;
  throw new OperatorError(
    `This needs ${name} from PostgreSQL ${oldestVersion} or later: install it, on Debian as postgresql-client.`,
  );
}

export async function runTool({ name, path }: PostgresTool, databaseUrl: string, args: string[]) {
  // Every user of a machine can read a command line, so the password goes by the environment.
  const url = new URL(databaseUrl);
  const env = { ...process.env, ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }) };
  url.password = "";
  const common = ["--dbname", url.href, "--no-password", "--no-owner", "--no-acl", "--no-comments"];
  try {
    const running = promisify(execFile)(path, [...common, ...args], { env });
    tieToProcess(running.child);
    await running;
  } catch (error) {
    const [firstLine] = String((error as { stderr?: string }).stderr || error).split("\n");
    throw new OperatorError(`${name} failed (${firstLine?.replace(`${name}: error: `, "")}).`);
  }
}
