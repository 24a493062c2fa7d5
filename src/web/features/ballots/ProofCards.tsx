import { Download } from "lucide-react";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { Recount } from "../../../contract/ballots/recount.ts";
import { t } from "../../../contract/words.ts";
import { battlePath } from "../../lib/paths.ts";
import { ButtonLink, buttonClass } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { checkPath } from "../battles/index.ts";
import { listUrl } from "./use-recount.ts";

export function ListCard({ battle, list, isLatest }: { battle: Battle; list: Recount; isLatest: boolean }) {
  const { revision, publicKey, previousHash } = list.head;
  const facts = [
    [t("The site's key"), publicKey],
    [t("Hash of this revision"), list.hash],
    [t("Hash of the one before"), previousHash],
    [
      t("To recount without this page"),
      // not-text: a command
      `versus recount ${location.origin}${battlePath(battle)}`,
    ],
  ].filter(([, value]) => value);
  return (
    <Card
      title={t("The signed list")}
      aside={
        isLatest ? t("Revision {revision}, the latest", { revision }) : t("Revision {revision}", { revision })
      }
    >
      <dl className="flex flex-col gap-3">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt className="text-sm font-bold">{label}</dt>
            <dd className="select-all font-mono text-sm text-muted wrap-anywhere">{value}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap gap-2">
        <a
          href={listUrl(battle.id, revision)}
          download={`battle-${battle.id}-ballots-${revision}.json`}
          className={buttonClass({ variant: "soft", small: true })}
        >
          <Download />
          {t("Download the list")}
        </a>
        {revision > 1 && (
          <ButtonLink variant="soft" small to={`${checkPath(battle)}?revision=${revision - 1}`}>
            {t("Check revision {revision}", { revision: revision - 1 })}
          </ButtonLink>
        )}
        {!isLatest && (
          <ButtonLink small to={checkPath(battle)}>
            {t("Check the latest")}
          </ButtonLink>
        )}
      </div>
    </Card>
  );
}

export function LimitsCard() {
  return (
    <Card title={t("What this proves")}>
      <p>
        {t(
          "If you find your receipt, your vote was neither dropped nor changed, and the result follows from the list that holds it.",
        )}
      </p>
      <p className="text-muted">
        {t(
          "It doesn't prove that voters are distinct people, or that no ballots were added. The list names no voter, but the site's operator can see who voted how, and your receipt lets whoever holds it show your choice.",
        )}
      </p>
    </Card>
  );
}
