import { type ReactNode, useEffect } from "react";
import { t } from "../../../contract/words.ts";
import { expire } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";

/** Other people fill these and nothing announces it, so each visit to a page reads them again. */
const forgetQueues = () =>
  expire([
    "overview",
    "members",
    "feedback",
    "jobs",
    "promos",
    "audit",
    "wallet",
    "performance",
    "checklist",
    "backups",
  ]);

interface AdminPageProps {
  title: string;
  /** Shown across from the title. */
  actions?: ReactNode;
  children: ReactNode;
}

/** The title and body of a staff page. */
export function AdminPage({ title, actions, children }: AdminPageProps) {
  useTitle(t("{title} · Admin", { title }));
  useEffect(() => forgetQueues, []);
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-4 lg:gap-5">
      <header className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="display text-d2 lg:text-d3">{title}</h1>
        {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
      </header>
      {children}
    </div>
  );
}
