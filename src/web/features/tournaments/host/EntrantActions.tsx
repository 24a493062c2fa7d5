import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import type { Entrant, Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { hasDroppedOut } from "../bracket/matches.ts";

interface EntrantProps {
  tournament: Tournament;
  entrant: Entrant;
}

function ReplaceDialog({ tournament, entrant, onClose }: EntrantProps & { onClose(): void }) {
  const [user, seed] = [entrant.user, entrant.seed ?? ""];
  const [username, setUsername] = useState("");
  const params = { id: tournament.id, userId: user.id };
  const reserves = tournament.entrants.filter((other) => other.state === "applied");
  const replace = useMutation({
    mutationFn: () =>
      api("POST /api/tournaments/:id/entrants/:userId/replace", { params, body: { username } }),
    onSuccess() {
      toast({ title: t("Seed {seed} handed on", { seed }), description: t("The newcomer has been told.") });
      onClose();
    },
  });
  return (
    <Dialog
      title={t("Replace seed {seed}", { seed })}
      description={t(
        "The newcomer takes over from @{username}, who leaves the tournament. Nobody else's draw changes.",
        { username: user.username },
      )}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={replace.mutate} error={replace.error} fields={["username"]}>
        <TextField
          name="username"
          label={t("Username")}
          placeholder={t("@username")}
          hint={t("Unless they have asked to enter, they must accept before you start.")}
          list="reserves"
          autoCapitalize="none"
          autoComplete="off"
          required
          value={username}
          onChange={setUsername}
        />
        <datalist id="reserves">
          {reserves.map((reserve) => (
            <option key={reserve.user.id} value={reserve.user.username} />
          ))}
        </datalist>
        <Button type="submit" busy={replace.isPending}>
          {t("Hand on the seed")}
        </Button>
      </Form>
    </Dialog>
  );
}

/** What the host can do about one person before the start. */
export function EntrantActions({ tournament, entrant }: EntrantProps) {
  const { user, state, seed } = entrant;
  const params = { id: tournament.id, userId: user.id };
  const [isReplacing, setReplacing] = useState(false);
  const approve = useMutation({
    mutationFn: () => api("POST /api/tournaments/:id/entrants/:userId/approve", { params }),
    meta: { failure: t("Couldn't approve") },
  });
  return (
    <>
      {state === "applied" && tournament.status === "open" && (
        <Button
          small
          aria-label={t("Approve @{username}", { username: user.username })}
          busy={approve.isPending}
          onClick={() => approve.mutate()}
        >
          {t("Approve")}
        </Button>
      )}
      {seed && (
        <Button
          small
          variant={hasDroppedOut(entrant) ? "solid" : "soft"}
          aria-label={t("Replace @{username}", { username: user.username })}
          onClick={() => setReplacing(true)}
        >
          {t("Replace")}
        </Button>
      )}
      {!hasDroppedOut(entrant) && (
        <ConfirmButton
          icon={{ icon: X, label: t("Remove @{username}", { username: user.username }) }}
          label={t("Remove")}
          question={t("Remove @{username}?", { username: user.username })}
          consequence={t("Any fee goes back to them. They can't enter again unless you invite them.")}
          act={() => api("POST /api/tournaments/:id/entrants/:userId/remove", { params })}
        />
      )}
      {isReplacing && (
        <ReplaceDialog tournament={tournament} entrant={entrant} onClose={() => setReplacing(false)} />
      )}
    </>
  );
}
