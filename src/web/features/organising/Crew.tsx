import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Entrant, Tournament } from "../../../contract/api/tournaments.ts";
import { hasNotStarted, TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { copyText } from "../../lib/clipboard.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Row } from "../../ui/admin/rows.tsx";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { Avatar } from "../../ui/Person.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { useMe } from "../accounts/index.ts";

interface CrewProps {
  id: number;
  captain: Entrant;
}

function NameDialog({ id, captain, onClose }: CrewProps & { onClose(): void }) {
  const [name, setName] = useState(captain.crewName ?? "");
  const params = { id, userId: captain.user.id };
  const save = useMutation({
    mutationFn: () => api("PUT /api/tournaments/:id/entrants/:userId/crew", { params, body: { name } }),
    onSuccess: onClose,
  });
  return (
    <Dialog title={t("Crew's name")} holdsWork={name !== (captain.crewName ?? "")} onClose={onClose}>
      <Form onSubmit={save.mutate} error={save.error} fields={["name"]}>
        <TextField
          name="name"
          label={t("Name")}
          value={name}
          onChange={setName}
          limit={TOURNAMENT_LIMITS.nameLength}
          required
        />
        <Button type="submit" busy={save.isPending}>
          {t("Save")}
        </Button>
      </Form>
    </Dialog>
  );
}

function NameButton(crew: CrewProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="soft" small onClick={() => setOpen(true)}>
        {crew.captain.crewName ? t("Rename") : t("Form a crew")}
      </Button>
      {isOpen && <NameDialog {...crew} onClose={() => setOpen(false)} />}
    </>
  );
}

function CaptainButtons({ id, captain }: CrewProps) {
  const link = useQuery(apiQuery("GET /api/tournaments/:id/crew-link", { params: { id } }));
  const params = { id, userId: captain.user.id };
  return (
    <Loaded query={link} skeleton={<Skeleton className="h-9 w-40" />}>
      {({ url }) => (
        <>
          <Button small onClick={() => copyText(url)}>
            {t("Copy the crew's link")}
          </Button>
          <ConfirmButton
            small
            label={t("Disband")}
            question={t("Disband your crew?")}
            consequence={t("You stay in under your own name.")}
            act={() =>
              api("PUT /api/tournaments/:id/entrants/:userId/crew", { params, body: { name: null } })
            }
          />
        </>
      )}
    </Loaded>
  );
}

export function OwnCrew({ tournament: { id, status, entrants } }: { tournament: Tournament }) {
  const me = useMe();
  const captain = entrants.find(
    ({ user, crew, state }) =>
      (state === "entered" || state === "applied") && [user, ...crew].some((person) => person.id === me?.id),
  );
  if (!captain || !hasNotStarted(status)) return null;
  const isCaptain = captain.user.id === me?.id;
  return (
    <Card title={t("Duo or crew")} aside={captain.crewName ?? undefined}>
      <p className="text-muted">
        {captain.crewName
          ? t("Members join by the crew's link, until the start. None of them votes in the crew's matches.")
          : t("Performing with others? Enter under one name, and send them a link to join.")}
      </p>
      <ul className="divide-y divide-line empty:hidden">
        {captain.crew.map((person) => (
          <Row
            key={person.id}
            lead={<Avatar person={person} />}
            title={person.displayName}
            facts={`@${person.username}`}
            actions={
              (isCaptain || person.id === me?.id) && (
                <ConfirmButton
                  small
                  label={isCaptain ? t("Remove") : t("Leave")}
                  question={
                    isCaptain
                      ? t("Remove @{username}?", { username: person.username })
                      : t("Leave this crew?")
                  }
                  consequence={
                    isCaptain
                      ? t("The crew gets a new link, and the old one stops working.")
                      : t("Its link lets you join again.")
                  }
                  act={() =>
                    api("DELETE /api/tournaments/:id/crew/:userId", { params: { id, userId: person.id } })
                  }
                />
              )
            }
          />
        ))}
      </ul>
      {isCaptain && (
        <div className="flex flex-wrap gap-2">
          {captain.crewName && <CaptainButtons id={id} captain={captain} />}
          <NameButton id={id} captain={captain} />
        </div>
      )}
    </Card>
  );
}

/** Who is in each crew, for everyone to see. */
export function CrewsCard({ tournament: { id, entrants, mayOrganise } }: { tournament: Tournament }) {
  const captains = entrants.filter(({ crewName, crew }) => crewName || crew.length > 0);
  if (captains.length === 0) return null;
  return (
    <Card title={t("Crews")}>
      <ul className="max-h-96 divide-y divide-line overflow-y-auto">
        {captains.map((captain) => (
          <Row
            key={captain.user.id}
            title={captain.user.displayName}
            facts={[captain.user, ...captain.crew].map(({ username }) => `@${username}`).join(", ")}
            actions={mayOrganise && <NameButton id={id} captain={captain} />}
          />
        ))}
      </ul>
    </Card>
  );
}
