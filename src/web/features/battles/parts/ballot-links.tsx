import { Download, ShieldCheck } from "lucide-react";
import { Link } from "react-router";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { urlOf } from "../../../lib/api.ts";
import { iconButtonClass } from "../../../ui/Button.tsx";

export const checkPath = ({ id }: Pick<Battle, "id">) => `/battle/${id}/check`;

export const hasBallotList = ({ rounds }: Battle) => rounds.some((round) => round.ended);

export function CheckResultLink({ battle }: { battle: Battle }) {
  if (!hasBallotList(battle)) return null;
  return (
    <Link
      to={checkPath(battle)}
      className="inline-flex min-h-7 items-center gap-1.5 text-sm font-bold underline underline-offset-2"
    >
      <ShieldCheck className="text-base" />
      {t("Check this result")}
    </Link>
  );
}

/** The attributes of a link that saves the reader's signed receipts. */
export const receiptsDownload = ({ id }: Pick<Battle, "id">) => ({
  href: urlOf("GET /api/battles/:id/receipts", { params: { id } }),
  download: `battle-${id}-receipts.json`,
});

export function ReceiptLinks({ battle }: { battle: Battle }) {
  const className = iconButtonClass({ variant: "plain", small: true });
  return (
    <>
      <a {...receiptsDownload(battle)} data-tip={t("Download signed receipt")} className={className}>
        <Download />
        <span className="sr-only">{t("Download signed receipt")}</span>
      </a>
      <Link to={checkPath(battle)} data-tip={t("Check your vote")} className={className}>
        <ShieldCheck />
        <span className="sr-only">{t("Check your vote")}</span>
      </Link>
    </>
  );
}
