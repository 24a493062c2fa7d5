import { useQuery } from "@tanstack/react-query";
import { CircleAlert } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { DELETED_NAME } from "../../../contract/accounts.ts";
import type { DeletionOutlook } from "../../../contract/api/privacy.ts";
import { KEPT_AFTER_DELETION } from "../../../contract/moderation.ts";
import { t, word } from "../../../contract/words.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Loaded, Skeletons } from "../../ui/States.tsx";
import { DeleteAccountDialog } from "./DeleteAccountDialog.tsx";

const WHAT_STAYS = [
  t("Your votes stay counted, and your place in battles and brackets shows as “{deletedName}”.", {
    deletedName: word(DELETED_NAME),
  }),
  t("Battles and tournaments that you hosted keep their titles."),
  t(
    "Signed ballot lists keep your account number. They lose your username, unless they are old enough to have signed it.",
  ),
  t("The record of payments keeps its amounts, without your name."),
  word(KEPT_AFTER_DELETION),
  t(
    "What other people wrote about you stays, as do copies that they saved, and this site's backups for as long as its privacy page says.",
  ),
];

function Points({ title, points }: { title: string; points: string[] }) {
  return (
    <div className="flex flex-col gap-2">
      <h3 className="font-extrabold">{title}</h3>
      <ul className="flex list-disc flex-col gap-1.5 ps-5 wrap-anywhere">
        {[...new Set(points)].map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </div>
  );
}

function Obstacles({ obstacles }: Pick<DeletionOutlook, "obstacles">) {
  return (
    <div className="flex flex-col gap-2 rounded-thumb bg-error-tint p-4">
      <h3 className="flex items-center gap-2 font-extrabold text-error">
        <CircleAlert /> {t("You can't delete this account yet")}
      </h3>
      <ul className="flex flex-col gap-2 wrap-anywhere">
        {obstacles.map(({ text, path }) => (
          <li key={`${path} ${text}`}>
            {path ? (
              <Link to={path} className="underline">
                {text}
              </Link>
            ) : (
              text
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function DeletionCard({ onDeleted }: { onDeleted(): void }) {
  // Almost anything that they do changes this, so it is read afresh on every visit.
  const outlook = useQuery({ ...apiQuery("GET /api/me/deletion"), gcTime: 0 });
  const [isConfirming, setIsConfirming] = useState(false);

  return (
    <Card title={t("Delete your account")}>
      <Loaded query={outlook} skeleton={<Skeletons count={4} className="h-8 rounded-badge" />}>
        {({ obstacles, consequences }) => (
          <>
            {obstacles.length > 0 && <Obstacles obstacles={obstacles} />}
            <Points title={t("What happens, at once and for good")} points={consequences} />
            <Points title={t("What stays")} points={WHAT_STAYS} />
            <Button
              variant="danger"
              className="self-start"
              disabled={obstacles.length > 0}
              onClick={() => setIsConfirming(true)}
            >
              {t("Delete my account")}
            </Button>
          </>
        )}
      </Loaded>
      {isConfirming && (
        <DeleteAccountDialog
          needsPassword={outlook.data?.needsPassword ?? true}
          needsCode={outlook.data?.needsCode ?? false}
          onDeleted={onDeleted}
          onClose={() => setIsConfirming(false)}
        />
      )}
    </Card>
  );
}
