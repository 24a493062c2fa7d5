import { Plus } from "lucide-react";
import { useState } from "react";
import { AD_PRICES } from "../../../../contract/ads.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { usePagedList } from "../../../lib/paged.ts";
import { siteName } from "../../../lib/site-name.ts";
import { useTitle } from "../../../lib/title.ts";
import { Button } from "../../../ui/Button.tsx";
import { PageHeader } from "../../../ui/PageHeader.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { SignedInOnly } from "../../accounts/index.ts";
import { OwnAd } from "./OwnAd.tsx";

const NewAdDialog = lazyNamed("NewAdDialog", () => import("./NewAdDialog.tsx"));

const PRICE_NOTE = `An ad costs ${formatCredits(AD_PRICES.pricePerThousand)} for a thousand impressions and ${formatCredits(AD_PRICES.pricePerClick)} for a click. Each viewer counts once a day, and you never do.`;

function OwnAds() {
  const [isWriting, setWriting] = useState(false);
  const list = usePagedList("GET /api/ads/mine", {}, { pageSize: 20 });

  return (
    <div className="page flex max-w-4xl flex-col gap-4 py-4 lg:py-7">
      <PageHeader title="Your ads" text={PRICE_NOTE}>
        <Button onClick={() => setWriting(true)}>
          <Plus /> New ad
        </Button>
      </PageHeader>
      <Loaded
        query={list}
        skeleton={<Skeletons count={2} className="h-72 rounded-card" />}
        empty={
          <EmptyState
            as="h2"
            sticker="rocket"
            title="No ads yet"
            text="Yours would show on Home, in the feed and on Explore."
          />
        }
      >
        {(ads) => ads.map((ad) => <OwnAd key={ad.id} ad={ad} />)}
      </Loaded>
      <ShowMore list={list} />
      {isWriting && <NewAdDialog onClose={() => setWriting(false)} />}
    </div>
  );
}

export function AdsPage() {
  useTitle("Your ads");
  return (
    <SignedInOnly
      sticker="rocket"
      title={`Advertise on ${siteName.get()}`}
      text="Sign in to make an ad and see how it does."
    >
      <OwnAds />
    </SignedInOnly>
  );
}
