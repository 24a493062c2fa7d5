import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import type { Claims } from "../../../../contract/api/tournaments-field.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { copyText } from "../../../lib/clipboard.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Row } from "../../../ui/admin/rows.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { readClaimList } from "./claim-list.ts";

function ClaimRow({ id, claim }: { id: number; claim: Claims["claims"][number] }) {
  const { name, url, isMailed, claimedBy } = claim;
  const waiting = isMailed ? t("Emailed, not claimed yet") : t("Not claimed yet");
  const actions = (
    <>
      <Button variant="soft" small onClick={() => copyText(url)}>
        {t("Copy link")}
      </Button>
      <ConfirmButton
        small
        label={t("Revoke")}
        question={t("Revoke the link for {name}?", { name })}
        consequence={t("It stops working at once. You can make a new one.")}
        act={() => api("DELETE /api/tournaments/:id/claims/:claimId", { params: { id, claimId: claim.id } })}
      />
    </>
  );
  const facts = claimedBy ? t("Claimed by @{username}", { username: claimedBy.username }) : waiting;
  return <Row title={name} facts={facts} actions={!claimedBy && actions} />;
}

export function ClaimsCard({ tournament: { id } }: { tournament: Tournament }) {
  const [text, setText] = useState("");
  const list = useQuery(apiQuery("GET /api/tournaments/:id/claims", { params: { id } }));
  const add = useMutation({
    mutationFn: () =>
      api("POST /api/tournaments/:id/claims", { params: { id }, body: { people: readClaimList(text) } }),
    onSuccess: () => setText(""),
  });
  const open = list.data?.claims.filter(({ claimedBy }) => !claimedBy).length;
  return (
    <Card title={t("Claim links")} aside={open ? t("{count} not claimed", { count: open }) : undefined}>
      <Form onSubmit={add.mutate} error={add.error}>
        <TextField
          name="people"
          label={t("People to invite")}
          hint={t(
            "One name on each line. They need no account yet. Add an email address, and we send the link.",
          )}
          rows={4}
          value={text}
          onChange={setText}
        />
        <Button type="submit" busy={add.isPending} className="self-start">
          {t("Make links")}
        </Button>
      </Form>
      <Loaded query={list} skeleton={<Skeleton className="h-14" />}>
        {({ claims }) => (
          <ul className="divide-y divide-line empty:hidden">
            {claims.map((claim) => (
              <ClaimRow key={claim.id} id={id} claim={claim} />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
