import { Handshake } from "lucide-react";
import { useState } from "react";
import { t } from "../../../../contract/words.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { useUrlChoice } from "../../../lib/url-choice.ts";
import { Button } from "../../../ui/Button.tsx";
import { Chips } from "../../../ui/Choice.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { OfferDialog } from "./OfferDialog.tsx";
import { PartnershipCard } from "./PartnershipCard.tsx";

const PARTIES = ["creator", "sponsor"] as const;
const LISTS = {
  creator: { label: t("Received"), empty: t("Sponsors can make you an offer from your profile.") },
  sponsor: { label: t("Made"), empty: t("Offer a creator credits for a post about your brand.") },
};

export function PartnershipsTab({ hasSigned }: { hasSigned: boolean }) {
  const [party, setParty] = useUrlChoice("as", PARTIES);
  const [isOffering, setOffering] = useState(false);
  const list = usePagedList("GET /api/partnerships", { query: { as: party } }, { pageSize: 12 });
  const empty = (
    <EmptyState
      className="col-span-full"
      sticker="gem-stone"
      title={t("No offers yet")}
      text={LISTS[party].empty}
    />
  );

  return (
    <>
      <h2 className="sr-only">{t("Partnerships")}</h2>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Chips
          label={t("Offers")}
          value={party}
          options={PARTIES.map((value) => ({ value, label: LISTS[value].label }))}
          onChange={setParty}
        />
        <Button small onClick={() => setOffering(true)}>
          <Handshake /> {t("Make an offer")}
        </Button>
      </div>
      <div className="grid gap-4 md:grid-cols-2">
        <Loaded query={list} skeleton={<Skeletons count={2} className="h-60 rounded-card" />} empty={empty}>
          {(offers) =>
            offers.map((offer) => (
              <PartnershipCard key={offer.id} offer={offer} party={party} hasSigned={hasSigned} />
            ))
          }
        </Loaded>
      </div>
      <ShowMore list={list} />
      {isOffering && <OfferDialog onClose={() => setOffering(false)} />}
    </>
  );
}
