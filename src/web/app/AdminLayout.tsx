import { Fragment } from "react";
import { NavLink, Outlet, useMatches } from "react-router";
import { t } from "../../contract/words.ts";
import { SignedInOnly, useMe } from "../features/accounts/index.ts";
import { useFeatures } from "../lib/features.tsx";
import { ADMIN_SECTIONS, offeredBy, sectionsFor } from "./navigation.ts";

/** The current section may be far along the list. `scrollIntoView` would move the page too, and hide its title. */
const keepInView = (link: HTMLElement | null) => {
  const list = link?.parentElement;
  if (!link?.ariaCurrent || !list) return;
  const [item, frame] = [link.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollBy({ left: item.left - frame.left - (frame.width - item.width) / 2 });
};

const GROUP_NAMES = { moderation: t("Moderation"), content: t("Content"), site: t("Site") };

function Sections() {
  const sections = sectionsFor(useMe()?.role ?? "user").filter(offeredBy(useFeatures()));
  if (sections.length === 0) return null;
  return (
    <nav
      aria-label={t("Admin")}
      className="no-scrollbar flex shrink-0 overflow-x-auto max-lg:-mx-(--gutter) max-lg:ps-(--gutter) max-lg:pe-12 max-lg:mask-r-from-85% lg:w-48 lg:flex-col"
    >
      {sections.map(({ to, label, icon: Icon, group }, index) => (
        <Fragment key={to}>
          {group !== sections[index - 1]?.group && (
            <p className="px-3 pb-1.5 text-xs font-extrabold uppercase tracking-wide not-first:pt-4 max-lg:hidden">
              {GROUP_NAMES[group]}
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

/** Around every staff page. It loads for anyone signed in: the server refuses its data, and the page shows why. */
export function AdminLayout() {
  const handle = useMatches().at(-1)?.handle;
  const section = ADMIN_SECTIONS.find(({ page }) => page.handle === handle);
  return (
    <SignedInOnly
      sticker="locked"
      title={section?.label ?? t("Admin")}
      text={t("This page is for the site's staff.")}
    >
      <div className="page flex flex-col gap-4 py-4 lg:flex-row lg:gap-9 lg:py-7">
        <Sections key={section?.to} />
        <Outlet />
      </div>
    </SignedInOnly>
  );
}
