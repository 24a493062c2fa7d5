import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { PAGE_TITLES, type PageSlug } from "../../../../contract/site.ts";
import { t, word } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { useTitle } from "../../../lib/title.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { LegalLinks } from "../../../ui/LegalLinks.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { EmptyState, Loaded, Skeletons } from "../../../ui/States.tsx";
import { useMe } from "../../accounts/index.ts";
import { isFeedbackOpen } from "../../operations/index.ts";

function Unwritten() {
  const me = useMe();
  const mayAsk = !me || me.admission === "admitted";
  return (
    <EmptyState
      as="h2"
      sticker="books"
      title={t("Not written yet")}
      text={t("The people who run this site haven't published this page.")}
    >
      {me?.role === "admin" ? (
        <ButtonLink to="/admin/site">{t("Write it")}</ButtonLink>
      ) : (
        mayAsk && <Button onClick={() => isFeedbackOpen.set(true)}>{t("Ask them")}</Button>
      )}
    </EmptyState>
  );
}

export function LegalPage({ slug, children }: { slug: PageSlug; children?: ReactNode }) {
  useTitle(word(PAGE_TITLES[slug]));
  const page = useQuery(apiQuery("GET /api/pages/:slug", { params: { slug } }));
  return (
    <article className="page flex max-w-3xl flex-col gap-4 py-4 lg:py-7">
      <LegalLinks />
      <h1 className="display text-d2 lg:text-d3">{word(PAGE_TITLES[slug])}</h1>
      <Loaded query={page} skeleton={<Skeletons count={4} className="h-20 rounded-thumb" />}>
        {(written) =>
          written ? (
            <>
              <p className="text-muted">
                {t("Last changed {time}", { time: formatDateTime(written.updatedAt) })}
              </p>
              <Prose text={written.text} />
            </>
          ) : (
            <Unwritten />
          )
        }
      </Loaded>
      {children}
    </article>
  );
}
