import { t } from "../../../contract/words.ts";
import { Card } from "../../ui/Card.tsx";
import { FeedAdCard, SmallAdCard } from "./AdCard.tsx";
import { useAds } from "./use-ads.ts";

const HOME_CARDS = 5;

export function AdColumn() {
  const ads = useAds().slice(0, HOME_CARDS);
  if (ads.length === 0) return null;
  return (
    <section aria-label={t("Sponsored")} data-ads className="flex flex-col gap-3">
      <h2 className="text-lg font-extrabold">{t("Sponsored")}</h2>
      <ul className="flex flex-col gap-5">
        {ads.map((ad) => (
          <li key={ad.id}>
            <SmallAdCard ad={ad} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SponsoredStrip() {
  const ads = useAds();
  if (ads.length === 0) return null;
  return (
    <Card title={t("Sponsored Content")}>
      <ul className="-m-1 flex snap-x scroll-px-1 gap-5 overflow-x-auto p-1 pb-3">
        {ads.map((ad) => (
          <li key={ad.id} className="w-60 shrink-0 snap-start only:w-full">
            <SmallAdCard ad={ad} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** A feed's slots, counted from 0, take the running ads in turn. */
export function FeedAd({ slot }: { slot: number }) {
  const ads = useAds();
  const ad = ads[slot % ads.length];
  return ad && <FeedAdCard key={ad.id} ad={ad} />;
}
