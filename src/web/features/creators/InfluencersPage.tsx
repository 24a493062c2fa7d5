import { useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { useSearchParams } from "react-router";
import { t } from "../../../contract/words.ts";
import { apiQuery } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { EmptyState, Loaded, Skeleton } from "../../ui/States.tsx";
import { signInRequest, useMe } from "../accounts/index.ts";
import { AgreementForm } from "./agreement/AgreementForm.tsx";
import { Programme } from "./agreement/Programme.tsx";
import { Banner } from "./Banner.tsx";
import { Dashboard } from "./Dashboard.tsx";
import { PartnershipsTab } from "./partnerships/PartnershipsTab.tsx";

const skeleton = <Skeleton className="min-h-96 flex-1 rounded-card" />;

function Guest() {
  return (
    <Programme>
      <EmptyState
        as="h2"
        sticker="glowing-star"
        title={t("Start earning")}
        text={t("Sign in to accept the agreement and open your dashboard.")}
      >
        <Button onClick={() => signInRequest.set({ mode: "sign-in" })}>{t("Sign in or join")}</Button>
      </EmptyState>
    </Programme>
  );
}

/** Sponsors manage their offers, and creators read theirs, without signing anything. */
function Unsigned() {
  const [search] = useSearchParams();
  if (search.get("tab") === "partnerships") {
    return (
      <>
        <ButtonLink to="/influencers" variant="soft" small className="self-start">
          <ArrowLeft /> {t("Influencer Agreement")}
        </ButtonLink>
        <PartnershipsTab hasSigned={false} />
      </>
    );
  }
  return (
    <Programme>
      <Card title={t("Sign the agreement")}>
        <AgreementForm />
      </Card>
      <Card title={t("Here to sponsor someone?")}>
        <p className="text-muted">
          {t("You need no agreement to make offers, or to read those sent to you.")}
        </p>
        <ButtonLink to="?tab=partnerships" variant="soft" className="self-start">
          {t("Your offers")}
        </ButtonLink>
      </Card>
    </Programme>
  );
}

function Member() {
  const signed = useQuery(apiQuery("GET /api/influencers/agreement"));
  return (
    <Loaded query={signed} skeleton={skeleton}>
      {({ agreement }) => (agreement ? <Dashboard agreement={agreement} /> : <Unsigned />)}
    </Loaded>
  );
}

export function InfluencersPage() {
  useTitle(t("Influencers"));
  const me = useMe();
  return (
    <>
      <Banner />
      <div className="page flex max-w-6xl flex-1 flex-col gap-5 py-5 lg:py-7">
        {me === undefined && skeleton}
        {me === null && <Guest />}
        {me && <Member key={me.id} />}
      </div>
    </>
  );
}
