import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import type { SeriesSummary } from "../../../contract/api/series.ts";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import { BATTLE_LIMITS } from "../../../contract/battles.ts";
import { SERIES_KINDS, SERIES_LIMITS, type SeriesKind } from "../../../contract/series.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { seriesPath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, SelectField, TextField } from "../../ui/Field.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { useMe } from "../accounts/index.ts";
import { seriesOfQuery } from "./SeriesLinks.tsx";
import { KIND_TEXTS } from "./wording.ts";

const NONE = 0;
const NEW = -1;

const add = (id: number, tournamentId: number) =>
  api("PUT /api/series/:id/tournaments/:tournamentId", { params: { id, tournamentId } });

function NewSeriesDialog({
  kind,
  tournamentId,
  onClose,
}: {
  kind: SeriesKind;
  tournamentId: number;
  onClose(): void;
}) {
  const [title, setTitle] = useState("");
  const make = useMutation({
    mutationFn: async () => add((await api("POST /api/series", { body: { kind, title } })).id, tournamentId),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={KIND_TEXTS[kind].make}
      description={t("You can give it a poster and sponsors on its page.")}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={make.mutate} error={make.error} fields={["title"]}>
        <TextField
          name="title"
          label={t("Title")}
          limit={BATTLE_LIMITS.titleLength}
          value={title}
          onChange={setTitle}
          required
        />
        <Button type="submit" busy={make.isPending}>
          {t("Make it, and add this tournament")}
        </Button>
      </Form>
    </Dialog>
  );
}

interface ChoiceProps {
  kind: SeriesKind;
  tournament: Tournament;
  current?: SeriesSummary;
  own: SeriesSummary[];
}

function SeriesChoice({ kind, tournament, current, own }: ChoiceProps) {
  const tournamentId = tournament.id;
  const [isMaking, setMaking] = useState(false);
  const move = useMutation({
    mutationFn: async (id: number) => {
      if (id !== NONE) await add(id, tournamentId);
      else if (current)
        await api("DELETE /api/series/:id/tournaments/:tournamentId", {
          params: { id: current.id, tournamentId },
        });
    },
    meta: { failure: t("That didn't go through") },
  });
  const offered = [
    ...(current ? [current] : []),
    ...own.filter((series) => series.kind === kind && series.id !== current?.id),
  ];
  const options = [
    { value: NONE, label: t("None") },
    ...offered.map(({ id, title }) => ({ value: id, label: title })),
    { value: NEW, label: KIND_TEXTS[kind].make },
  ];
  return (
    <div className="flex flex-col gap-2">
      <SelectField
        name={kind}
        label={KIND_TEXTS[kind].name}
        options={options}
        value={current?.id ?? NONE}
        onChange={(id) => (id === NEW ? setMaking(true) : move.mutate(id))}
      />
      {current && (
        <Link to={seriesPath(current)} className="self-start font-bold underline underline-offset-2">
          {t("Open its page")}
        </Link>
      )}
      {isMaking && (
        <NewSeriesDialog kind={kind} tournamentId={tournamentId} onClose={() => setMaking(false)} />
      )}
    </div>
  );
}

/** For a host: which event and season their tournament is part of. */
export function SeriesCard({ tournament }: { tournament: Tournament }) {
  const me = useMe();
  const joined = useQuery(seriesOfQuery(tournament.id));
  const { data: own = [] } = useQuery(
    apiQuery("GET /api/series", { query: { hostId: me?.id, limit: SERIES_LIMITS.perHost } }),
  );
  return (
    <Card title={t("Event and season")}>
      <p className="text-muted">
        {t(
          "An event shows several tournaments under one poster and schedule. A season adds up their placings.",
        )}
      </p>
      <Loaded query={joined} skeleton={<Skeleton className="h-36 rounded-thumb" />}>
        {(list) =>
          SERIES_KINDS.map((kind) => (
            <SeriesChoice
              key={kind}
              kind={kind}
              tournament={tournament}
              current={list.find((series) => series.kind === kind)}
              own={own}
            />
          ))
        }
      </Loaded>
    </Card>
  );
}
