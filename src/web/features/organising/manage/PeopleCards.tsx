import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Person } from "../../../../contract/api/accounts.ts";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { Row } from "../../../ui/admin/rows.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { Avatar } from "../../../ui/Person.tsx";
import { useMe } from "../../accounts/index.ts";
import { splitUsernames } from "../../battles/index.ts";
import { useEdit } from "./use-edit.ts";

const typedNames = (people: Person[]) => people.map(({ username }) => `@${username}`).join(", ");
const NAME_INPUT = { autoCapitalize: "none", autoComplete: "off" } as const;

export function JudgesCard({ tournament: { id, judges, stages } }: { tournament: Tournament }) {
  const qualifier = stages.find(
    ({ rankedBy, status }) => rankedBy === "judges" && (status === "waiting" || status === "running"),
  );
  const { values, bind } = useFields({
    judges: typedNames(judges),
    qualifierJudges: typedNames(qualifier?.judges ?? []),
  });
  const edit = useEdit(id);
  const save = () =>
    edit.mutate({
      judges: splitUsernames(values.judges),
      qualifierJudges: qualifier && splitUsernames(values.qualifierJudges),
    });
  return (
    <Card title={t("Judges")}>
      <Form onSubmit={save} error={edit.error} fields={Object.keys(values)}>
        {qualifier && (
          <TextField {...bind("qualifierJudges")} {...NAME_INPUT} label={t("Judges of the qualifier")} />
        )}
        <TextField
          {...bind("judges")}
          {...NAME_INPUT}
          label={t("Judges of the matches")}
          hint={t("If one drops out, put another in their place. Picks that have been made stand.")}
        />
        <Button type="submit" busy={edit.isPending} className="self-start">
          {t("Save judges")}
        </Button>
      </Form>
    </Card>
  );
}

function AddCohost({ id }: { id: number }) {
  const [username, setUsername] = useState("");
  const add = useMutation({
    async mutationFn() {
      const person = await api("GET /api/users/username/:username", {
        params: { username: username.trim().replace(/^@/, "") },
      });
      await api("PUT /api/tournaments/:id/organisers/:userId", { params: { id, userId: person.id } });
    },
    onSuccess: () => setUsername(""),
  });
  return (
    <Form onSubmit={add.mutate} error={add.error}>
      <TextField
        {...NAME_INPUT}
        name="username"
        label={t("Username")}
        placeholder={t("@username")}
        value={username}
        onChange={setUsername}
        required
      />
      <Button type="submit" busy={add.isPending} className="self-start">
        {t("Invite co-host")}
      </Button>
    </Form>
  );
}

export function CohostsCard({
  tournament: { id, host, cohosts, invitedCohosts },
}: {
  tournament: Tournament;
}) {
  const me = useMe();
  const isHost = me?.id === host.id;
  const remove = (cohost: Person) => (
    <ConfirmButton
      small
      label={isHost ? t("Remove") : t("Step down")}
      question={isHost ? t("Remove @{username}?", { username: cohost.username }) : t("Step down as co-host?")}
      consequence={t("Only the host can make someone a co-host again.")}
      act={() => api("DELETE /api/tournaments/:id/organisers/:userId", { params: { id, userId: cohost.id } })}
    />
  );
  return (
    <Card title={t("Co-hosts")}>
      <p className="text-muted">
        {t(
          "Once they accept, they can do all that the host can, but cancel, change the stakes, and choose co-hosts, the event and the season. They don't vote.",
        )}
      </p>
      <ul className="divide-y divide-line empty:hidden">
        {[...cohosts, ...invitedCohosts].map((cohost) => (
          <Row
            key={cohost.id}
            lead={<Avatar person={cohost} />}
            title={cohost.displayName}
            facts={
              invitedCohosts.includes(cohost)
                ? t("@{username} · invited", { username: cohost.username })
                : `@${cohost.username}`
            }
            actions={(isHost || cohost.id === me?.id) && remove(cohost)}
          />
        ))}
      </ul>
      {isHost && <AddCohost id={id} />}
    </Card>
  );
}
