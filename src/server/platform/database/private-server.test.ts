import { chmodSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchPath } from "../../testing/scratch.ts";
import { createLog } from "../log.ts";
import { clusterPath } from "./cluster.ts";
import { findPrivateServer, startPrivateServer } from "./private-server.ts";

test("a PostgreSQL that can't start for a long time is started once it can", async () => {
  const [folder, log] = [scratchPath("data"), createLog("silent")];
  mkdirSync(folder, { recursive: true });
  const server = await startPrivateServer(folder, log);
  onTestFinished(() => server.stop());
  const logged = vi.spyOn(log, "error");

  // Stands for a full disk: PostgreSQL refuses a folder that anyone can write to.
  const files = clusterPath(folder);
  chmodSync(files, 0o777);
  process.kill(Number.parseInt(readFileSync(join(files, "postmaster.pid"), "utf8"), 10), "SIGQUIT");
  let minutes = 0;
  const realNow = Date.now;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => realNow() + minutes * 60_000);
  onTestFinished(() => clock.mockRestore());
  const failuresAfterAMinute = () => {
    minutes++;
    return logged.mock.calls.filter(([, message]) => message.includes("still trying")).length;
  };
  await expect.poll(failuresAfterAMinute).toBeGreaterThan(1);

  chmodSync(files, 0o700);
  await expect.poll(() => findPrivateServer(folder)).toBe(server.url);
});
