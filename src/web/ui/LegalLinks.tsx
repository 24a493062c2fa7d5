import { clsx } from "clsx";
import { NavLink } from "react-router";
import { PAGE_SLUGS, PAGE_TITLES } from "../../contract/site.ts";
import { word } from "../../contract/words.ts";

/** `inNewTab` is for beside a form, whose typing would be lost. */
export function LegalLinks({ inNewTab, className }: { inNewTab?: boolean; className?: string }) {
  return (
    <p className={clsx("flex gap-4 text-sm text-muted", className)}>
      {PAGE_SLUGS.map((slug) => (
        <NavLink
          key={slug}
          to={`/${slug}`}
          target={inNewTab ? "_blank" : undefined}
          className="rounded-badge py-1 underline hover:text-fore aria-[current]:font-bold aria-[current]:text-fore aria-[current]:no-underline"
        >
          {word(PAGE_TITLES[slug])}
        </NavLink>
      ))}
    </p>
  );
}
