import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { lookTags, pageStyle } from "../../contract/look.ts";
import { SITE_TOPIC } from "../../contract/site.ts";
import { useFreshness } from "../lib/push.ts";
import { apiQuery } from "../lib/queries.ts";
import { siteName } from "../lib/site-name.ts";

/** Keeps what the server wrote into the page up to date: the site's name, its colours and its icons. */
export function LookFollower() {
  const { name, look } = useQuery(apiQuery("GET /api/site")).data ?? {};
  const [style, tags] = look ? [pageStyle(look), lookTags(look)] : [];
  useFreshness(SITE_TOPIC);
  useEffect(() => {
    if (name) siteName.set(name);
  }, [name]);
  useEffect(() => {
    if (!style || !tags) return;
    document.documentElement.style.cssText = style;
    for (const tag of document.querySelectorAll("[data-look]")) tag.remove();
    document.head.insertAdjacentHTML("beforeend", tags);
  }, [style, tags]);
  return null;
}
