import { Link } from "react-router";
import type { Partnership } from "../../../../contract/api/creators-partnerships.ts";
import { formatDollars } from "../../../../contract/credits.ts";
import {
  isOpen,
  PARTNERSHIP_LABELS,
  type PartnershipStatus,
  type Party,
} from "../../../../contract/partnerships.ts";
import { t, word } from "../../../../contract/words.ts";
import { profilePath } from "../../../lib/paths.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { Avatar, PersonName } from "../../../ui/Person.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";
import { PostSummary } from "../../posts/index.ts";
import { Steps } from "./Steps.tsx";
import { nextFor, STATUS_LABELS } from "./wording.ts";

function toneOf(status: PartnershipStatus) {
  if (status === "paid") return "success";
  return isOpen(status) ? "waiting" : "soft";
}

interface PartnershipCardProps {
  offer: Partnership;
  party: Party;
  hasSigned: boolean;
}

export function PartnershipCard({ offer, party, hasSigned }: PartnershipCardProps) {
  const other = party === "creator" ? offer.sponsor : offer.creator;
  return (
    <article className="flex min-w-0 flex-col gap-3 rounded-card border border-line p-4 lg:p-5">
      <header className="flex items-center gap-2.5">
        <Avatar person={other} size={42} />
        <div className="flex min-w-0 flex-1 flex-col items-start">
          <Link to={profilePath(other)} className="flex min-h-6 max-w-full rounded-badge hover:underline">
            <PersonName person={other} />
          </Link>
          <p className="text-sm text-muted">
            {word(PARTNERSHIP_LABELS[offer.kind])} · <TimeAgo time={offer.createdAt} />
          </p>
        </div>
        <div className="flex flex-col items-end gap-1">
          <p className="display text-d2">{formatDollars(offer.amount)}</p>
          <Badge tone={toneOf(offer.status)}>{STATUS_LABELS[offer.status]}</Badge>
        </div>
      </header>
      <div className="flex flex-col gap-1">
        <h3 className="user-text text-lg font-extrabold">{offer.title}</h3>
        <p className="user-text">{offer.brief}</p>
      </div>
      {offer.spendOnly > 0 && (
        <p className="text-sm font-semibold">
          {offer.spendOnly === offer.amount
            ? t(
                "This can only be spent here, not cashed out, because it is paid with won or granted credits.",
              )
            : t(
                "{amount} of this can only be spent here, not cashed out, because it is paid with won or granted credits.",
                { amount: formatDollars(offer.spendOnly) },
              )}
        </p>
      )}
      {offer.post && <PostSummary post={offer.post} className="rounded-thumb bg-surface p-2.5" />}
      <p className="mt-auto border-t border-line pt-3 text-sm text-muted">{nextFor(offer, party)}</p>
      <Steps offer={offer} party={party} hasSigned={hasSigned} />
    </article>
  );
}
