import { t } from "../../../contract/words.ts";
import { Prose } from "../../ui/Prose.tsx";
import { RulesCard } from "../tournaments/index.ts";
import { SubPage } from "./SubPage.tsx";

export function RulesPage() {
  return (
    <SubPage title={t("Rules")}>
      {(tournament) => (
        <>
          {tournament.rules && <Prose text={tournament.rules} />}
          <RulesCard tournament={tournament} />
        </>
      )}
    </SubPage>
  );
}
