import { handleOf } from "../../../../contract/accounts.ts";
import type { Person } from "../../../../contract/api/accounts.ts";
import type { PicksReport } from "../../../../contract/api/integrity-qualifiers.ts";
import { t } from "../../../../contract/words.ts";

function Entrants({ label, people }: { label: string; people: Person[] }) {
  return (
    <div className="min-w-0 rounded-thumb bg-surface p-3">
      <dt className="text-sm font-semibold text-muted">{label}</dt>
      {people.map((person) => (
        <dd key={person.id} className="wrap-anywhere">
          <bdi className="font-extrabold">{person.displayName}</bdi>{" "}
          <span className="text-sm text-muted">{handleOf(person)}</span>
        </dd>
      ))}
    </div>
  );
}

/** What leaving out some picks would do. With no cut, only the winner is at stake. */
export function CutChange({
  change,
  hasCut,
}: {
  change: NonNullable<PicksReport["without"]>;
  hasCut: boolean;
}) {
  if (change.dropOut.length === 0)
    return (
      <p className="font-semibold">
        {hasCut ? t("They don't change who goes through.") : t("They don't change who wins.")}
      </p>
    );
  return (
    <div className="flex flex-col gap-2">
      <p className="font-semibold">{t("Without them the result would change.")}</p>
      <dl className="grid grid-cols-2 gap-2">
        <Entrants label={hasCut ? t("Would go through") : t("Would win")} people={change.goThrough} />
        <Entrants label={hasCut ? t("Would drop out") : t("Would no longer win")} people={change.dropOut} />
      </dl>
    </div>
  );
}
