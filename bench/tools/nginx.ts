// Debian's nginx, with one worker, as a yardstick.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type BenchSite, until } from "./site.ts";

const NCHAN = "/usr/lib/nginx/modules/ngx_nchan_module.so";

/** Serves these `location` blocks on the port after the site's. */
export async function withNginx<Result>(
  site: BenchSite,
  locations: string,
  use: (nginx: { origin: string; pid: number }) => Promise<Result>,
): Promise<Result> {
  if (!existsSync(NCHAN)) throw new Error("Install Debian's nginx-light and libnginx-mod-nchan first.");
  const address = `127.0.0.1:${Number(new URL(site.origin).port) + 1}`;
  const file = join(site.folder, "nginx.conf");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  await writeFile(
    file,
    `load_module ${NCHAN}; daemon off; master_process off; pid nginx.pid; error_log stderr crit;
    events { worker_connections 16000; }
    http {
      ${temporary.join(" ")} access_log off; sendfile on; tcp_nopush on; keepalive_requests 1000000;
      server { listen ${address} backlog=4096; ${locations} }
    }`,
  );
  const nginx = spawn("/usr/sbin/nginx", ["-p", site.folder, "-c", file], { stdio: "inherit" });
  const exited = once(nginx, "exit");
  const origin = `http://${address}`;
  try {
    await until(async () => nginx.exitCode !== null || Boolean(await fetch(origin).catch(() => null)));
    return await use({ origin, pid: Number(nginx.pid) });
  } finally {
    // Nchan crashes as it tidies up, when nginx has no master process.
    nginx.kill("SIGKILL");
    await exited;
  }
}
