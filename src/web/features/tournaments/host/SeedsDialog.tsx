import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { SERIES_LIMITS } from "../../../../contract/series.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, SelectField } from "../../../ui/Field.tsx";
import { useArenaOf } from "../../arenas/index.ts";
import { drawWarning } from "./advice.ts";
import { SeedList } from "./SeedList.tsx";

const METHODS = [
  { value: "rating", label: t("By rating") },
  { value: "season", label: t("By season") },
  { value: "hand", label: t("By hand") },
] as const;
type Method = (typeof METHODS)[number]["value"];

/** The field in the host's order. Anyone who has entered since goes last. */
function arrange({ entrants }: Tournament, order: number[]) {
  const placeOf = (id: number) => (order.includes(id) ? order.indexOf(id) : order.length);
  const field = entrants.filter(({ state }) => state === "entered").map(({ user }) => user);
  return field.toSorted((a, b) => placeOf(a.id) - placeOf(b.id));
}

export function SeedsDialog({ tournament, onClose }: { tournament: Tournament; onClose(): void }) {
  const arenaOf = useArenaOf();
  const { id, status, arena, entrants, host } = tournament;
  const [method, setMethod] = useState<Method>(status === "open" ? "rating" : "hand");
  const [order, setOrder] = useState<number[]>([]);
  const people = arrange(tournament, order);
  const userIds = method === "hand" ? people.map((person) => person.id) : undefined;
  const { data: series = [] } = useQuery(
    apiQuery("GET /api/series", { query: { hostId: host.id, limit: SERIES_LIMITS.perHost } }),
  );
  const seasons = series.filter(({ kind }) => kind === "season");
  const [chosenId, setSeasonId] = useState<number>();
  const seasonId = chosenId ?? seasons[0]?.id ?? 0;
  const methods = METHODS.filter(({ value }) => value !== "season" || seasons.length > 0);
  const hints = {
    rating: t("By {arena} rating, then by order on the list. You can adjust it until you start.", {
      arena: arenaOf(arena).name,
    }),
    season: t("By that season's table, and everyone else by rating. You can adjust it until you start."),
    hand: t("Type a seed and press Enter, or use the arrows."),
  };
  const publish = useMutation({
    mutationFn: (): Promise<unknown> =>
      method === "season"
        ? api("POST /api/series/:id/tournaments/:tournamentId/seed", {
            params: { id: seasonId, tournamentId: id },
          })
        : api("PUT /api/tournaments/:id/seeds", { params: { id }, body: { userIds } }),
    onSuccess: onClose,
  });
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
        <Segmented label={t("Seed")} value={method} options={methods} onChange={setMethod} />
        {method === "season" && (
          <SelectField
            name="season"
            label={t("Season")}
            options={seasons.map((season) => ({ value: season.id, label: season.title }))}
            value={seasonId}
            onChange={setSeasonId}
          />
        )}
        <p className="text-sm text-muted">
          {hints[method]}
          {hasGaps &&
            ` ${t("Seeds that are empty or not yet accepted are dropped, and can't be filled afterwards.")}`}
        </p>
        {method === "hand" && (
          <SeedList people={people} onChange={(moved) => setOrder(moved.map((person) => person.id))} />
        )}
        {warning && (
          <p className="rounded-thumb bg-warning-tint p-3 text-sm text-warning wrap-anywhere">{warning}</p>
        )}
        <Button type="submit" busy={publish.isPending}>
          {t("Publish seeds")}
        </Button>
      </Form>
    </Dialog>
  );
}
