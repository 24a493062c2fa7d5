import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Components } from "react-markdown";
import { Link, useLocation, useParams } from "react-router";
import remarkGfm from "remark-gfm";
import { t } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { useTitle } from "../../../lib/title.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";

/** The operator's manual is not on the site, so a link to it is only its words. */
const GUIDE_LINK = /^(?:([\w-]+)\.md)?(#.*)?$/;

const COMPONENTS: Components = {
  a({ children, href = "" }) {
    const [isHere, slug, hash = ""] = GUIDE_LINK.exec(href) ?? [];
    if (!isHere) return children;
    return (
      <Link to={slug ? `/guide/${slug}${hash}` : hash} className="font-semibold text-link underline">
        {children}
      </Link>
    );
  },
  table: ({ children }) => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div tabIndex={0} className="overflow-x-auto">
      <table className="w-full text-base wrap-normal [&_:is(td,th)]:min-w-28 [&_:is(td,th)]:border-b [&_:is(td,th)]:border-line [&_:is(td,th)]:py-2 [&_:is(td,th)]:pe-4 [&_:is(td,th)]:text-start [&_:is(td,th)]:align-top">
        {children}
      </table>
    </div>
  ),
};

const nameHeadings =
  (anchors: string[]) => (page: { children: { tagName?: string; properties?: object }[] }) => {
    for (const [at, heading] of page.children.filter(({ tagName = "" }) => /^h\d$/.test(tagName)).entries())
      heading.properties = { id: anchors[at] };
  };

const skeleton = <Skeleton className="h-96 rounded-card" />;

function Contents() {
  useTitle(t("Guide"));
  const pages = useQuery(apiQuery("GET /api/guide"));
  return (
    <>
      <h1 className="display text-d2 lg:text-d3">{t("Guide")}</h1>
      <Loaded query={pages} skeleton={skeleton}>
        {(all) => (
          <div className="grid gap-2 sm:grid-cols-2">
            {all.map(({ slug, title }) => (
              <Link key={slug} to={`/guide/${slug}`} className="callout font-bold hover:underline">
                {title}
              </Link>
            ))}
          </div>
        )}
      </Loaded>
    </>
  );
}

function Chapter({ slug }: { slug: string }) {
  const page = useQuery(apiQuery("GET /api/guide/:slug", { params: { slug } }));
  const { hash } = useLocation();
  useTitle(page.data?.title ?? t("Guide"));
  // The browser looked for the heading before the text had come.
  useEffect(() => {
    if (page.data && hash) document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [page.data, hash]);
  return (
    <>
      <ButtonLink to="/guide" variant="soft" small className="self-start">
        {t("All of the guide")}
      </ButtonLink>
      <h1 className="display text-d2 lg:text-d3">{page.data?.title ?? t("Guide")}</h1>
      <Loaded query={page} skeleton={skeleton}>
        {({ text, anchors }) => (
          <div className="[&_[id]]:scroll-mt-36 [&_p]:whitespace-normal">
            <Prose
              text={text}
              remarkPlugins={[remarkGfm]}
              rehypePlugins={[[nameHeadings, anchors]]}
              components={COMPONENTS}
            />
          </div>
        )}
      </Loaded>
    </>
  );
}

export function GuidePage() {
  const { slug } = useParams();
  return (
    <article className="page flex max-w-3xl flex-col gap-4 py-4 lg:py-7">
      {slug ? <Chapter slug={slug} /> : <Contents />}
    </article>
  );
}
