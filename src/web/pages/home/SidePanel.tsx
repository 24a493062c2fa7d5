import type { ReactNode } from "react";
import { Link } from "react-router";
import { t } from "../../../contract/words.ts";

export function SidePanel({
  title,
  seeAll,
  children,
}: {
  title: string;
  seeAll: string;
  children: ReactNode;
}) {
  return (
    <section aria-label={title} className="flex flex-col gap-3">
      <header className="flex items-center justify-between">
        <h2 className="text-lg font-extrabold">{title}</h2>
        <Link to={seeAll} className="rounded-badge py-1 text-sm font-semibold text-muted hover:underline">
          {t("See all")}
          <span className="sr-only">: {title}</span>
        </Link>
      </header>
      {children}
    </section>
  );
}
