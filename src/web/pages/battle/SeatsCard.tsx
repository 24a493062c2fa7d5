import { useMutation } from "@tanstack/react-query";
import { Link2, Pencil } from "lucide-react";
import { useState } from "react";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import {
  DeclineButton,
  EntryLabel,
  entryBy,
  LazyEditTermsDialog,
  mayTakeSeat,
  StakesTerms,
  waitingText,
} from "../../features/battles/index.ts";
import { LazyCaptionsButtons, LazyUnsentClip } from "../../features/media/index.ts";
import { api } from "../../lib/api.ts";
import { copyText } from "../../lib/clipboard.ts";
import { useFeatures } from "../../lib/features.tsx";
import { battlePath } from "../../lib/paths.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { ErrorPanel } from "../../ui/States.tsx";
import { BattleActions } from "./BattleActions.tsx";
import { entryFault } from "./entry-fault.ts";

function answerTo({ declined, withdrew }: Battle["invitations"][number]): string {
  if (withdrew) return t("Withdrew");
  return declined ? t("Declined|person") : t("Invited");
}

function Roster({ battle }: { battle: Battle }) {
  const [ready, notReady] = battle.streamed
    ? [t("On air"), t("Not on air")]
    : [t("Ready"), t("Clip not ready")];
  const seated = battle.entries.map((entry) => ({
    person: entry,
    note: entry.ready ? ready : notReady,
  }));
  const invited = battle.invitations
    .filter(({ user }) => !entryBy(battle, user.id))
    .map((invitation) => ({ person: invitation.user, note: answerTo(invitation) }));
  return (
    <ul className="flex flex-col gap-2 empty:hidden">
      {[...seated, ...invited].map(({ person, note }) => (
        <li key={person.username} className="flex items-center gap-3">
          <Avatar person={person} />
          <PersonName person={person} className="me-auto" />
          <Badge>{note}</Badge>
        </li>
      ))}
    </ul>
  );
}

function InviteForm({ battle }: { battle: Battle }) {
  const [username, setUsername] = useState("");
  const invite = useMutation({
    mutationFn: () =>
      api("POST /api/battles/:id/invitations", { params: { id: battle.id }, body: { username } }),
    onSuccess() {
      setUsername("");
    },
  });
  return (
    <Form onSubmit={invite.mutate} error={invite.error} fields={["username"]}>
      <div className="grid grid-cols-[1fr_auto] items-start gap-2">
        <TextField
          name="username"
          label={t("Invite a creator")}
          placeholder={t("@username")}
          autoCapitalize="none"
          required
          value={username}
          onChange={setUsername}
        />
        <Button type="submit" variant="soft" className="mt-6.5" busy={invite.isPending}>
          {t("Invite")}
        </Button>
      </div>
    </Form>
  );
}

interface SeatsCardProps {
  battle: Battle;
  onEnter(): void;
  className: string;
}

/** Takes the voting card's place until the battle starts. */
export function SeatsCard({ battle, onEnter, className }: SeatsCardProps) {
  const me = useMe();
  const features = useFeatures();
  const [isEditing, setEditing] = useState(false);
  const mine = entryBy(battle, me?.id);
  const fault = mine && entryFault(battle, mine);
  const isOnAir = battle.streamed && mine?.ready;
  const isHost = Boolean(me) && battle.host?.id === me?.id && !battle.tournamentId;
  const isInvited = !mine && battle.invitations.some(({ user, declined }) => user.id === me?.id && !declined);
  const link = () => new URL(battlePath(battle), location.origin).href;

  return (
    <Card
      title={t("Line-up")}
      aside={!battle.tournamentId && (battle.inviteOnly ? t("By invitation") : t("Open to anyone"))}
      className={className}
    >
      <p className="text-muted max-lg:hidden">{waitingText(battle)}</p>
      <Roster battle={battle} />
      {battle.entryFee > 0 && <StakesTerms battle={battle} />}
      {battle.entryFee > 0 && battle.entries.length < 2 && !features.wallet && (
        <p className="callout text-sm">
          {t("This site has switched off its wallet, so nobody can pay the entry fee.")}
        </p>
      )}
      {me && !battle.streamed && !battle.onStage && (mine || mayTakeSeat(battle, me, features)) && (
        <LazyUnsentClip slotName={`entry:${battle.id}:1`} dueAt={battle.startsAt} onContinue={onEnter} />
      )}
      {fault && <ErrorPanel message={fault} />}
      {isHost && battle.entries.length < 2 && <InviteForm battle={battle} />}
      <div className="mt-auto flex flex-wrap gap-2 *:flex-1">
        {(mine ? !isOnAir && !battle.onStage : mayTakeSeat(battle, me, features)) && (
          <Button onClick={onEnter}>
            <EntryLabel battle={battle} hasSeat={mine !== undefined} />
          </Button>
        )}
        {mine && <LazyCaptionsButtons clips={mine.clips} />}
        {isInvited && <DeclineButton battleId={battle.id} />}
        <Button variant="soft" onClick={() => copyText(link(), t("Link copied to clipboard."))}>
          <Link2 /> {t("Copy link")}
        </Button>
        {isHost && battle.entries.every((entry) => entry === mine) && (
          <Button variant="soft" onClick={() => setEditing(true)}>
            <Pencil /> {t("Edit terms")}
          </Button>
        )}
        <BattleActions battle={battle} />
      </div>
      {isEditing && <LazyEditTermsDialog battle={battle} onClose={() => setEditing(false)} />}
    </Card>
  );
}
