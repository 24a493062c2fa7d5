import { calls } from "../../contract/api/index.ts";
import { NEXT_CURSOR_HEADER } from "../../contract/paging.ts";

export const PAGED_CALLS = Object.keys(calls).filter((call) =>
  ["offset", "before", "cursor"].some((field) => calls[call].query?.shape?.[field]),
);

/** Every item of a list, by following its cursors. `between` runs after each page. */
export async function walk(client, path, limit, between = async () => {}) {
  const url = new URL(path, "http://site");
  url.searchParams.set("limit", limit);
  const items = [];
  for (;;) {
    const { status, body, headers } = await client.send("GET", url.pathname + url.search);
    if (status !== 200) throw new Error(`GET ${path}: ${status} ${JSON.stringify(body)}`);
    items.push(...body);
    if (!headers.has(NEXT_CURSOR_HEADER)) return items;
    url.searchParams.set("cursor", headers.get(NEXT_CURSOR_HEADER));
    await between();
  }
}
