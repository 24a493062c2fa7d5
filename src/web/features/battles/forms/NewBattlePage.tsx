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
import { Checkbox, Form, TextField } from "../../../ui/Field.tsx";
import { useMe, whenSignedIn } from "../../accounts/index.ts";
import { findArena, useArena, useOpenArenas } from "../../arenas/index.ts";
import { HostingPage } from "./HostingPage.tsx";
import { TermsFields } from "./TermsFields.tsx";
import { blankDraft, namedFields, splitUsernames, stakesIn, toTerms } from "./terms-draft.ts";
import { enterOnArrival } from "./use-entry-dialog.tsx";

const STEPS = [
  t("Set the terms, and share the link."),
  t("Two creators upload a clip each. One can be you."),
  t("The crowd votes, and the clock names the winner."),
];

const nextStep = (invited: string[]) =>
  invited.length > 0 ? t("Those you named are invited.") : t("Share the link to find two creators.");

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

  const usualTitle = t("{arena} Battle", { arena: useArena(fields.values.arena).noun });
  const [competes, setCompetes] = useState(true);
  // A host can't compete for fees, and an official battle's host is the site.
  const mayCompete = stakesIn(fields.values).entryFee === 0 && !fields.values.official;

  const create = useMutation({
    mutationFn() {
      const invite = splitUsernames(rivals);
      const title = fields.values.title.trim() || usualTitle;
      return api("POST /api/battles", {
        body: { ...toTerms(fields.values), title, official: fields.values.official, invite },
      });
    },
    onSuccess(battle) {
      if (mayCompete && competes) enterOnArrival(battle);
      else toast({ title: t("Battle created"), description: nextStep(splitUsernames(rivals)) });
      navigate(battlePath(battle), { replace: true });
    },
  });

  function changeRivals(text: string) {
    // Naming someone usually means that the spot is theirs. The box under "More options" can undo that.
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
        <TermsFields fields={fields} usualTitle={usualTitle} mayBeOfficial={me?.role === "admin"}>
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
        <div className="form-foot flex-wrap items-center gap-x-4 gap-y-0">
          {mayCompete && (
            <Checkbox checked={competes} onChange={setCompetes}>
              {t("I'm competing")}
            </Checkbox>
          )}
          <Button type="submit" busy={create.isPending} className="flex-1">
            {t("Create Battle")}
          </Button>
        </div>
      </Form>
    </HostingPage>
  );
}
