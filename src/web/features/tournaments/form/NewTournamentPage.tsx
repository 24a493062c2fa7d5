import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { tournamentPath } from "../../../lib/paths.ts";
import { useTitle } from "../../../lib/title.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form } from "../../../ui/Field.tsx";
import { whenSignedIn } from "../../accounts/index.ts";
import { useOpenArenas } from "../../arenas/index.ts";
import { HostingPage } from "../../battles/index.ts";
import { blankTournament, shownFields, toTournament } from "./draft.ts";
import { TournamentFields } from "./TournamentFields.tsx";

const STEPS = [
  t("Share the join link, or paste your roster."),
  t("Seed the field, or let a qualifier rank it."),
  t("Each match is a battle, and each stage leads to the next by itself."),
];

export function NewTournamentPage() {
  useTitle(t("Host a tournament"));
  const navigate = useNavigate();
  const fields = useFields(blankTournament(useOpenArenas()[0]));
  const create = useMutation({
    mutationFn: () => api("POST /api/tournaments", { body: toTournament(fields.values) }),
    onSuccess(tournament) {
      toast({ title: t("Tournament created"), description: t("Share its link, or invite your roster.") });
      navigate(tournamentPath(tournament), { replace: true });
    },
  });

  return (
    <HostingPage arena={fields.values.arena} steps={STEPS}>
      <Form
        onSubmit={() => whenSignedIn(t("Join, and your tournament is created straight away."), create.mutate)}
        error={create.error}
        fields={shownFields(fields.values)}
        className="min-w-0"
      >
        <h1 className="display text-d2 lg:text-d3">{t("Host a tournament")}</h1>
        <TournamentFields fields={fields} />
        <p className="text-sm text-muted">
          {t(
            "Afterwards you can add a poster, full rules and co-hosts. The format and stakes are fixed once someone enters.",
          )}
        </p>
        <div className="form-foot">
          <Button type="submit" busy={create.isPending} className="flex-1">
            {t("Create tournament")}
          </Button>
        </div>
      </Form>
    </HostingPage>
  );
}
