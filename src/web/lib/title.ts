import { useEffect } from "react";
import { siteName } from "./site-name.ts";

/** Names the tab while the component is mounted. */
export function useTitle(title: string | undefined): void {
  const site = siteName.use();
  useEffect(() => {
    if (!title) return;
    document.title = `${title} · ${site}`;
    return () => {
      document.title = site;
    };
  }, [title, site]);
}
