import { Plus } from "lucide-react";
import { useState } from "react";
import { AD_PRICES } from "../../../../contract/ads.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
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

const PRICE_NOTE = t(
  "An ad costs {viewPrice} for a thousand impressions and {clickPrice} for a click. Each viewer counts once a day, and you never do.",
  {
    viewPrice: formatCredits(AD_PRICES.pricePerThousand),
    clickPrice: formatCredits(AD_PRICES.pricePerClick),
  },
);

function OwnAds() {
  const [isWriting, setWriting] = useState(false);
  const list = usePagedList("GET /api/ads/mine", {}, { pageSize: 20 });

  return (
    <div className="page flex max-w-4xl flex-col gap-4 py-4 lg:py-7">
      <PageHeader title={t("Your ads")} text={PRICE_NOTE}>
        <Button onClick={() => setWriting(true)}>
          <Plus /> {t("New ad")}
        </Button>
      </PageHeader>
      <Loaded
        query={list}
        skeleton={<Skeletons count={2} className="h-72 rounded-card" />}
        empty={
          <EmptyState
            as="h2"
            sticker="rocket"
            title={t("No ads yet")}
            text={t("Yours would show on Home, in the feed and on Explore.")}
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
  useTitle(t("Your ads"));
  return (
    <SignedInOnly
      sticker="rocket"
      title={t("Advertise on {siteName}", { siteName: siteName.get() })}
      text={t("Sign in to make an ad and see how it does.")}
    >
      <OwnAds />
    </SignedInOnly>
  );
}
