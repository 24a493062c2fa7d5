import type { ReactNode } from "react";
import { useParams } from "react-router";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import { t } from "../../../contract/words.ts";
import { idInPath } from "../../lib/ids.ts";
import { tournamentPath } from "../../lib/paths.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { NotFound } from "../../ui/NotFound.tsx";
import { PageHeader } from "../../ui/PageHeader.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { useLiveTournament } from "../tournaments/index.ts";

interface Props {
  title: string;
  children(tournament: Tournament): ReactNode;
}

function Frame({ id, title, children }: Props & { id: number }) {
  const query = useLiveTournament(id);
  useTitle(title);
  return (
    <div className="page flex max-w-3xl flex-col gap-5 py-4 lg:py-7">
      <PageHeader title={title} text={query.data?.title ?? ""}>
        <ButtonLink to={tournamentPath({ id })} variant="soft">
          {t("Back to the tournament")}
        </ButtonLink>
      </PageHeader>
      <Loaded query={query} skeleton={<Skeleton className="h-96 rounded-card" />}>
        {children}
      </Loaded>
    </div>
  );
}

/** A page about the tournament that the address names, kept live. */
export function SubPage(props: Props) {
  const id = idInPath(useParams().id);
  return id ? <Frame key={id} id={id} {...props} /> : <NotFound />;
}
