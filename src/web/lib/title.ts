import { useEffect } from "react";

/** Names the tab while the component is mounted. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    if (!title) return;
    document.title = `${title} · Versus`;
    return () => {
      document.title = "Versus";
    };
  }, [title]);
}
