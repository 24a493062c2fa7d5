// `serve --workers N`: a parent that holds the database, and children that share its port.
import cluster, { type Worker } from "node:cluster";
import { once } from "node:events";
import { OperatorError } from "../server/platform/errors.ts";
import type { Log } from "../server/platform/log.ts";

/** So that a child that can't start doesn't take a whole core trying. */
const REPLACE_MS = 500;
const STOP_LIMIT_MS = 20_000;

/** What the parent tells a child, or null in any other process. */
export function childOrders(): { databaseUrl: string; isFirst: boolean } | null {
  const { VERSUS_CHILD_DATABASE: databaseUrl, VERSUS_CHILD_PLACE: place } = process.env;
  return cluster.isWorker && databaseUrl ? { databaseUrl, isFirst: place === "0" } : null;
}

/** The channel to the parent would otherwise keep a child alive. */
export const leaveParent = () => cluster.worker?.disconnect();

function listening(child: Worker): Promise<void> {
  return new Promise((resolve, reject) => {
    child.once("listening", () => resolve());
    child.once("exit", () => reject(new OperatorError("One of the site's processes ended as it started.")));
  });
}

async function stopChild(child: Worker): Promise<void> {
  if (child.isDead()) return;
  const force = setTimeout(() => child.process.kill("SIGKILL"), STOP_LIMIT_MS);
  child.process.kill("SIGTERM");
  await once(child.process, "exit");
  clearTimeout(force);
}

/** Keeps `count` children running, from when they all listen until `work` ends. */
export async function withChildren(
  { count, databaseUrl, log }: { count: number; databaseUrl: string; log: Log },
  work: () => Promise<unknown>,
): Promise<void> {
  const children: Worker[] = [];
  let isStopping = false;

  function start(place: number): void {
    if (isStopping) return;
    const child = cluster.fork({ VERSUS_CHILD_DATABASE: databaseUrl, VERSUS_CHILD_PLACE: place });
    children[place] = child;
    child.on("error", (err) => log.debug({ err }, "could not reach a child process"));
    child.once("exit", (code, signal) => {
      if (isStopping) return;
      log.error({ code, signal, child: child.process.pid }, "a process ended; starting another");
      setTimeout(() => start(place), REPLACE_MS);
    });
  }

  try {
    for (let place = 0; place < count; place++) start(place);
    await Promise.all(children.map(listening));
    await work();
  } finally {
    isStopping = true;
    await Promise.all(children.map(stopChild));
  }
}
