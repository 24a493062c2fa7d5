import { useQuery } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import type { Qualifier } from "../../../../contract/api/qualifiers-views.ts";
import { t } from "../../../../contract/words.ts";
import { ApiError } from "../../../lib/api.ts";
import { rankingPath, tournamentPath } from "../../../lib/paths.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { Folded } from "../../../ui/Folded.tsx";
import { EmptyState, Loaded, Skeleton } from "../../../ui/States.tsx";
import { signInRequest, useMe } from "../../accounts/index.ts";
import { useListening } from "../../battles/index.ts";
import { qualifierQuery } from "../queries.ts";
import { SubPage } from "../SubPage.tsx";
import { Judging } from "./Judging.tsx";
import { pairQuery, picksQuery } from "./queries.ts";

const skeleton = <Skeleton className="h-96 rounded-card" />;

function Receipts({ id }: { id: number }) {
  const picks = useQuery({ ...picksQuery(id), enabled: Boolean(useMe()) }).data?.picks;
  if (!picks?.length) return null;
  return (
    <Folded title={t("Your {count, plural, one {receipt} other {# receipts}}", { count: picks.length })}>
      <p>{t("Each will be in the qualifier's signed record, which names no voter.")}</p>
      <ol className="grid gap-1 font-mono text-sm sm:grid-cols-3">
        {picks.map(({ receipt }) => (
          <li key={receipt}>{receipt}</li>
        ))}
      </ol>
    </Folded>
  );
}

function End({ id, children, ...state }: { id: number } & ComponentProps<typeof EmptyState>) {
  return (
    <>
      <EmptyState as="h2" {...state}>
        {children ?? <ButtonLink to={tournamentPath({ id })}>{t("See the tournament")}</ButtonLink>}
      </EmptyState>
      <Receipts id={id} />
    </>
  );
}

function Dealt({ id }: { id: number }) {
  const query = useQuery(pairQuery(id));
  const listening = useListening();
  if (query.error instanceof ApiError && query.error.status === 403)
    return <End id={id} sticker="locked" title={t("You can't judge here")} text={query.error.reason} />;
  return (
    <Loaded query={query} skeleton={skeleton}>
      {(pair) =>
        pair ? (
          <Judging id={id} pair={pair} listening={listening} />
        ) : (
          <End
            id={id}
            sticker="party-popper"
            title={t("No pairs left for you")}
            text={t("The ranking is published when judging has closed.")}
          />
        )
      }
    </Loaded>
  );
}

function Pairs({ id, qualifier: { phase, rankedBy, title } }: { id: number; qualifier: Qualifier }) {
  const me = useMe();
  if (rankedBy === "judges")
    return (
      <End
        id={id}
        sticker="locked"
        title={t("No pairs to judge")}
        text={t("This qualifier is ranked by judges, so it has no pairs.")}
      />
    );
  if (phase === "entering")
    return (
      <End
        id={id}
        sticker="hourglass"
        title={t("Nothing to judge yet")}
        text={t("Judging begins when entries close.")}
      />
    );
  if (phase === "cancelled")
    return (
      <End
        id={id}
        sticker="hourglass"
        title={t("No pairs to judge")}
        text={t("The tournament was cancelled before it was ranked.")}
      />
    );
  if (phase !== "judging")
    return (
      <End id={id} sticker="trophy" title={t("Judging has closed")} text={title}>
        <ButtonLink to={rankingPath({ id })}>{t("See the ranking")}</ButtonLink>
      </End>
    );
  if (me === undefined) return skeleton;
  if (me) return <Dealt key={me.id} id={id} />;
  return (
    <End
      id={id}
      sticker="trophy"
      title={t("Help choose who goes through")}
      text={t(
        "You get two clips from {title} at a time, and pick the better. Picks decide places, so they need an account.",
        { title },
      )}
    >
      <Button onClick={() => signInRequest.set({ mode: "sign-up" })}>{t("Join and judge")}</Button>
    </End>
  );
}

function LoadedPairs({ id }: { id: number }) {
  return (
    <Loaded query={useQuery(qualifierQuery(id))} skeleton={skeleton}>
      {(qualifier) => <Pairs id={id} qualifier={qualifier} />}
    </Loaded>
  );
}

export function PairsPage() {
  return <SubPage title={t("Judge pairs")}>{(id) => <LoadedPairs id={id} />}</SubPage>;
}
