import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { battlePath } from "../../../lib/paths.ts";
import { useTitle } from "../../../lib/title.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { useMe, whenSignedIn } from "../../accounts/index.ts";
import { findArena, useOpenArenas } from "../../arenas/index.ts";
import { HostingPage } from "./HostingPage.tsx";
import { TermsFields } from "./TermsFields.tsx";
import { blankDraft, namedFields, splitUsernames, toTerms } from "./terms-draft.ts";

const STEPS = [
  t("Set the terms, and share the link."),
  t("Two creators upload a clip each. One can be you."),
  t("The crowd votes, and the clock names the winner."),
];

function nextStep(entryFee: number, invited: string[]): string {
  if (entryFee === 0 && invited.length === 1) return t("Your invitation is sent. Now add your own entry.");
  if (invited.length > 0) return t("Those you named are invited.");
  return entryFee > 0
    ? t("Share the link to find two creators.")
    : t("Enter it yourself, or share the link.");
}

export function NewBattlePage() {
  useTitle(t("Start a battle"));
  const me = useMe();
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const [rivals, setRivals] = useState(search.get("invite") ?? "");
  const arenas = useOpenArenas();
  const fields = useFields({
    ...blankDraft(findArena(arenas, search.get("arena")) ?? arenas[0]),
    inviteOnly: rivals !== "",
  });

  const create = useMutation({
    mutationFn() {
      const invite = splitUsernames(rivals);
      return api("POST /api/battles", {
        body: { ...toTerms(fields.values), official: fields.values.official, invite },
      });
    },
    onSuccess(battle) {
      toast({ title: t("Battle created"), description: nextStep(battle.entryFee, splitUsernames(rivals)) });
      navigate(battlePath(battle), { replace: true });
    },
  });

  function changeRivals(text: string) {
    // Naming someone usually means that the seat is theirs. The box under "More options" can undo that.
    if (Boolean(text) !== Boolean(rivals)) fields.set({ inviteOnly: Boolean(text) });
    setRivals(text);
  }

  return (
    <HostingPage arena={fields.values.arena} steps={STEPS}>
      <Form
        onSubmit={() => whenSignedIn(t("Join, and your battle is created straight away."), create.mutate)}
        error={create.error}
        fields={[...namedFields(fields.values), "invite"]}
      >
        <h1 className="display text-d2 lg:text-d3">{t("Start a battle")}</h1>
        <TermsFields fields={fields} mayBeOfficial={me?.role === "admin"}>
          <TextField
            name="invite"
            label={t("Invite a rival (optional)")}
            placeholder={t("@username")}
            autoCapitalize="none"
            autoComplete="off"
            hint={
              fields.values.inviteOnly
                ? t("Only you and those you invite can enter.")
                : t("Anyone can enter this battle.")
            }
            value={rivals}
            onChange={changeRivals}
          />
        </TermsFields>
        <Button type="submit" busy={create.isPending}>
          {t("Create Battle")}
        </Button>
      </Form>
    </HostingPage>
  );
}
