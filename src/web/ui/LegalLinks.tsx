import { clsx } from "clsx";
import { NavLink } from "react-router";
import { PAGE_SLUGS, PAGE_TITLES } from "../../contract/site.ts";
import { t, word } from "../../contract/words.ts";

/** `inNewTab` is for beside a form, whose typing would be lost. */
export function LegalLinks({ inNewTab, className }: { inNewTab?: boolean; className?: string }) {
  const links = PAGE_SLUGS.map((slug): string[] => [slug, word(PAGE_TITLES[slug])]);
  if (!inNewTab) links.push(["language", t("Language")]);
  return (
    <p className={clsx("flex flex-wrap gap-x-4 text-sm text-muted", className)}>
      {links.map(([path, label]) => (
        <NavLink
          key={path}
          to={`/${path}`}
          target={inNewTab ? "_blank" : undefined}
          className="rounded-badge py-1 underline hover:text-fore aria-[current]:font-bold aria-[current]:text-fore aria-[current]:no-underline"
        >
          {label}
        </NavLink>
      ))}
    </p>
  );
}
