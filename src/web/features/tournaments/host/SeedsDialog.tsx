import { useState } from "react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { ARENAS } from "../../../../contract/arenas.ts";
import { t, word } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { useTournamentChange } from "../queries.ts";
import { drawWarning } from "./advice.ts";
import { SeedList } from "./SeedList.tsx";

const METHODS = [
  { value: "rating", label: t("By rating") },
  { value: "hand", label: t("By hand") },
] as const;

/** The field in the host's order. Anyone who has entered since goes last. */
function arrange({ entrants }: Tournament, order: number[]) {
  const placeOf = (id: number) => (order.includes(id) ? order.indexOf(id) : order.length);
  const field = entrants.filter(({ state }) => state === "entered").map(({ user }) => user);
  return field.toSorted((a, b) => placeOf(a.id) - placeOf(b.id));
}

export function SeedsDialog({ tournament, onClose }: { tournament: Tournament; onClose(): void }) {
  const { id, status, arena, entrants } = tournament;
  const [method, setMethod] = useState<"rating" | "hand">(status === "open" ? "rating" : "hand");
  const [order, setOrder] = useState<number[]>([]);
  const people = arrange(tournament, order);
  const userIds = method === "hand" ? people.map((person) => person.id) : undefined;
  const publish = useTournamentChange(
    () => api("PUT /api/tournaments/:id/seeds", { params: { id }, body: { userIds } }),
    { onDone: onClose },
  );
  const warning = drawWarning(tournament);
  const hasGaps = entrants.some(({ seed, state }) => seed && state !== "entered");

  return (
    <Dialog
      title={t("The draw")}
      description={t(
        "Publishing it closes entries. The top seeds get any byes, and meet as late as they can.",
      )}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={publish.mutate} error={publish.error}>
        <Segmented label={t("Seed")} value={method} options={METHODS} onChange={setMethod} />
        <p className="text-sm text-muted">
          {method === "hand"
            ? t("Type a seed and press Enter, or use the arrows.")
            : t("By {arena} rating, then by order on the list. You can adjust it until you start.", {
                arena: word(ARENAS[arena].name),
              })}
          {hasGaps &&
            ` ${t("Seeds that are empty or not yet accepted are dropped, and can't be filled afterwards.")}`}
        </p>
        {method === "hand" && (
          <SeedList people={people} onChange={(moved) => setOrder(moved.map((person) => person.id))} />
        )}
        {warning && (
          <p className="rounded-thumb bg-fire-tint p-3 text-sm text-fire-text wrap-anywhere">{warning}</p>
        )}
        <Button type="submit" busy={publish.isPending}>
          {t("Publish seeds")}
        </Button>
      </Form>
    </Dialog>
  );
}
