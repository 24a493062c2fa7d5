// What surrounds every embed. It has no form and sends no command, so a site that frames it can't act as the visitor.

import { createHash } from "node:crypto";
import { brandStyle } from "../../../contract/look.ts";
import { PUSH_PATH, type Topic } from "../../../contract/push.ts";
import { SITE_TOPIC } from "../../../contract/site.ts";
import { htmlTag } from "../../platform/http/index.ts";
import { escapeHtml } from "../../platform/http/link-preview.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Brand } from "./brand.ts";

// not-text: a style sheet
const STYLE = `
:root { color-scheme: dark; }
* { box-sizing: border-box; margin: 0; }
body { background: #0e0d14; color: #fff; font: 15px / 1.3 system-ui, sans-serif; }
main { display: flex; flex-direction: column; gap: 12px; height: 100dvh; padding: 16px; }
a { color: inherit; text-decoration: none; }
h1 { font-size: 22px; overflow-wrap: anywhere; }
h2, header p, footer { color: #b3b0c2; }
h2 { padding-bottom: 6px; font-size: 12px; text-transform: uppercase; }
footer { display: flex; align-items: center; justify-content: space-between; gap: 12px; }
footer a { flex: none; padding: 12px 20px; border-radius: 999px; background: var(--brand-main-on-dark, #fff); color: #0e0d14; font-weight: 700; }
footer img { flex: none; max-width: 72px; height: 32px; border-radius: 6px; object-fit: contain; }
footer bdi { flex: 1; overflow-wrap: anywhere; }
.rounds, .tables, .sides { flex: 1; min-height: 0; gap: 16px; overflow: auto; }
.rounds { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(160px, 1fr); }
.round { display: flex; flex-direction: column; }
.round > div { display: flex; flex: 1; flex-direction: column; justify-content: space-around; gap: 8px; }
.tables { display: grid; grid-template-columns: repeat(auto-fit, minmax(240px, 1fr)); align-content: start; }
.match { display: block; border-radius: 8px; overflow: hidden; }
.live { border: 2px solid var(--brand-left); }
.live > small { display: block; padding: 0 10px; background: var(--brand-left); font-weight: 700; }
.line { display: flex; gap: 8px; min-height: 32px; margin-bottom: 1px; padding: 6px 10px; background: #23212e; }
.line bdi { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; text-align: left; }
.line span { min-width: 2ch; }
.ahead { background: var(--brand-right); color: #0e0d14; font-weight: 700; }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 6px; }
.side { display: flex; flex-direction: column; min-width: 0; min-height: 0; border-bottom: 4px solid var(--brand-left); }
.side + .side { border-color: var(--brand-right); }
.clip { display: grid; flex: 1; place-items: center; min-height: 0; width: 100%; background: #000; color: #b3b0c2; }
`;

// Only the parts that changed are replaced, so that a clip plays on and a scrolled bracket stays put.
// not-text: a script
const SCRIPT = `
const partsOf = (page) => [...page.querySelectorAll("[data-part]")];
let timer;
async function refresh() {
  timer = null;
  const response = await fetch(location.href, { credentials: "omit" }).catch(() => null);
  if (response?.status === 404) return location.reload();
  if (!response?.ok) return later();
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  document.documentElement.style.cssText = fresh.documentElement.getAttribute("style");
  const [old, parts] = [partsOf(document), partsOf(fresh)];
  if (old.length !== parts.length) return document.body.replaceChildren(fresh.querySelector("main"));
  parts.forEach((part, index) => {
    if (old[index].outerHTML === part.outerHTML) return;
    const { scrollLeft, scrollTop } = old[index];
    old[index].replaceWith(part);
    part.scrollTo(scrollLeft, scrollTop);
  });
}
const later = () => (timer ??= setTimeout(refresh, 1000 + 1000 * Math.random()));
function follow(topic) {
  const socket = new WebSocket(location.origin.replace("http", "ws") + "${PUSH_PATH}");
  socket.onopen = () => {
    for (const name of [topic, "${SITE_TOPIC}"]) socket.send(JSON.stringify({ type: "join", topic: name }));
  };
  socket.onmessage = later;
  socket.onclose = () => setTimeout(follow, 2000 + 8000 * Math.random(), topic);
}
if (document.body.dataset.topic) follow(document.body.dataset.topic);
`;

const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

export function headersForEmbeds({ storage }: Platform) {
  const media = `'self' ${storage.links?.origin ?? ""}`;
  return {
    "content-type": "text/html; charset=utf-8",
    // not-text: a header
    "content-security-policy": `default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; style-src-attr 'unsafe-inline'; connect-src 'self'; img-src ${media}; media-src ${media}; base-uri 'none'; form-action 'none'`,
  };
}

export interface Embed {
  title: string;
  summary: string;
  /** HTML. What can change is marked `data-part`. */
  content: string;
  link: { path: string; label: string };
  topic?: Topic;
}

const logoTag = (logo: Brand["logo"]) =>
  // not-text: markup
  logo ? `<img src="${logo.url}" alt="" style="background:${logo.backing ?? "none"}">` : "";

// not-text: markup
export const framed = (
  { title, summary, content, link, topic }: Embed,
  { name, logo, shades }: Brand,
) => `<!doctype html>
${htmlTag(brandStyle(shades))}
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
</head>
<body data-topic="${topic ?? ""}">
<main>
<header data-part><h1 dir="auto">${escapeHtml(title)}</h1><p>${escapeHtml(summary)}</p></header>
${content}
<footer data-part>${logoTag(logo)}<bdi>${escapeHtml(name)}</bdi><a href="${link.path}" target="_blank">${escapeHtml(link.label)}</a></footer>
</main>
<script>${SCRIPT}</script>
</body>
</html>`;
