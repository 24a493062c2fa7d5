import { clsx } from "clsx";
import { siteName } from "../lib/site-name.ts";
import { SiteLogo } from "./SiteLogo.tsx";

/** The site's logo and whole name, at the size of the text around it. */
export function SiteBrand({ className }: { className?: string }) {
  return (
    <p className={clsx("flex min-w-0 items-center gap-[0.5em]", className)}>
      <SiteLogo className="h-[1.6em]" />
      <bdi className="display min-w-0 pe-1 wrap-anywhere">{siteName.use()}</bdi>
    </p>
  );
}
