import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { useTitle } from "../../../lib/title.ts";

export const useLinkToken = () => useLocation().hash.slice(1);

/** The frame of a page that an emailed link opens. */
export function LinkPage({ title, children }: { title: string; children: ReactNode }) {
  useTitle(title);
  return <div className="page my-auto flex max-w-lg flex-col gap-4 py-10">{children}</div>;
}
