// WebKit's driver neither reports a page's errors nor runs a script before the page's own. So the browsers
// reach the site through a proxy, which adds one script to each page and passes all else on as it is.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { createRequire } from "node:module";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

function reportFaults() {
  const report = (words) => navigator.sendBeacon("/watcher/faults", `${location.pathname}: ${words}`);
  addEventListener("error", ({ message }) => report(message));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", (event) =>
    report(`${event.violatedDirective} blocked ${event.blockedURI}`),
  );
}

/** A dialog hides what is under it from roles, as from a screen reader. */
function findPart(by, role, pattern) {
  const name = new RegExp(pattern);
  const page = window.TestingLibraryDom.within(document.body);
  const found = by === "Role" ? page.queryAllByRole(role, { name }) : page[`queryAllBy${by}`](name);
  return found.find((element) => !element.closest("[inert]") && element.checkVisibility()) ?? null;
}

const LIBRARY = createRequire(import.meta.url).resolve(
  "@testing-library/dom/dist/@testing-library/dom.umd.min.js",
);
const SCRIPTS = {
  "/watcher/script.js": `(${reportFaults})();\n${findPart};\n${readFileSync(LIBRARY, "utf8")}`,
  // For a test of the watcher itself.
  "/watcher/mistakes.js": 'Promise.reject(new Error("Rejected")); throw new Error("Thrown");',
};
const TAG = '<script src="/watcher/script.js"></script>';

/** `faults` gathers uncaught errors, blocked resources and 500s. */
export async function watch(site) {
  const faults = [];
  const upstream = { host: "127.0.0.1", port: site.port };

  async function passBack(reply, response) {
    const { statusCode, headers, req } = reply;
    if (statusCode === 500) faults.push(`500 from ${req.path}`);
    if (!headers["content-type"]?.startsWith("text/html"))
      return pipeline(reply, response.writeHead(statusCode, headers), () => {});
    const page = (await text(reply)).replace("</title>", `</title>${TAG}`);
    const { "content-length": _, ...others } = headers;
    response.writeHead(statusCode, others).end(page);
  }

  const server = createServer((incoming, response) => {
    const { url: path, method, headers } = incoming;
    if (path in SCRIPTS)
      return response.setHeader("content-type", "text/javascript; charset=utf-8").end(SCRIPTS[path]);
    if (path === "/watcher/faults")
      return incoming.on("data", (words) => faults.push(String(words))).on("end", () => response.end());
    if (headers.accept?.includes("text/html")) headers["accept-encoding"] = "identity";
    const onward = request({ ...upstream, path, method, headers, agent: false });
    onward.on("response", (reply) => passBack(reply, response).catch(() => response.destroy()));
    pipeline(incoming, onward, (error) => error && response.destroy());
    onward.on("error", () => response.destroy());
  });

  server.on("upgrade", ({ url, headers }, socket) => {
    const onward = connect(upstream);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(socket, onward, socket, () => {});
  });

  // Or it might close a connection just as the browser uses it again.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, faults, close: async () => void server.close() };
}
