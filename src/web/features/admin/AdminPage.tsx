import { Fragment, type ReactNode, useEffect } from "react";
import { NavLink } from "react-router";
import { expire } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";
import { SignedInOnly } from "../accounts/SignedInOnly.tsx";
import { useMe } from "../accounts/session.ts";
import { sectionsFor } from "./sections.ts";

/** The current section may be far along the list. `scrollIntoView` would move the page too, and hide its title. */
const keepInView = (link: HTMLElement | null) => {
  const list = link?.parentElement;
  if (!link?.ariaCurrent || !list) return;
  const [item, frame] = [link.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollBy({ left: item.left - frame.left - (frame.width - item.width) / 2 });
};

/** Other people fill these and nothing announces it, so each visit to a page reads them again. */
const forgetQueues = () =>
  expire(["overview", "members", "feedback", "jobs", "promos", "audit", "wallet", "performance"]);

function Sections() {
  const sections = sectionsFor(useMe()?.role ?? "user");
  if (sections.length === 0) return null;
  return (
    <nav
      aria-label="Admin"
      className="no-scrollbar flex shrink-0 overflow-x-auto max-lg:-mx-(--gutter) max-lg:ps-(--gutter) max-lg:pe-12 max-lg:mask-r-from-85% lg:w-48 lg:flex-col"
    >
      {sections.map(({ to, label, icon: Icon, group }, index) => (
        <Fragment key={to}>
          {group !== sections[index - 1]?.group && (
            <p className="px-3 pb-1.5 text-xs font-extrabold uppercase tracking-wide not-first:pt-4 max-lg:hidden">
              {group}
            </p>
          )}
          <NavLink
            ref={keepInView}
            to={to}
            end={to === "/admin"}
            className="flex h-11 shrink-0 items-center gap-2 whitespace-nowrap rounded-full px-3 font-semibold text-muted -outline-offset-2 hover:text-fore aria-[current]:bg-surface aria-[current]:font-bold aria-[current]:text-fore lg:h-8"
          >
            <Icon /> {label}
          </NavLink>
        </Fragment>
      ))}
    </nav>
  );
}

interface AdminPageProps {
  title: string;
  /** Shown across from the title. */
  actions?: ReactNode;
  children: ReactNode;
}

/** Every staff page. It loads for anyone signed in: the server refuses its data, and the page shows why. */
export function AdminPage({ title, actions, children }: AdminPageProps) {
  useTitle(`${title} · Admin`);
  useEffect(() => forgetQueues, []);
  return (
    <SignedInOnly sticker="locked" title={title} text="This page is for the site's staff.">
      <div className="page flex flex-col gap-4 py-4 lg:flex-row lg:gap-9 lg:py-7">
        <Sections />
        <div className="flex min-w-0 flex-1 flex-col gap-4 lg:gap-5">
          <header className="flex flex-wrap items-center justify-between gap-3">
            <h1 className="display text-d2 lg:text-d3">{title}</h1>
            {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
          </header>
          {children}
        </div>
      </div>
    </SignedInOnly>
  );
}
