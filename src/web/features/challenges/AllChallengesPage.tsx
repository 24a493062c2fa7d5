import { Settings } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { ContestsPage } from "../../ui/ContestsPage.tsx";
import { useMe } from "../accounts/index.ts";
import { ChallengeList } from "./ChallengeList.tsx";

export function AllChallengesPage() {
  const action = useMe()?.role === "admin" && (
    <ButtonLink to="/admin/challenges" variant="soft">
      <Settings /> {t("Manage challenges")}
    </ButtonLink>
  );
  return (
    <ContestsPage
      title={t("Challenges")}
      text={t("Send a clip on a set theme, and battle the next person who does.")}
      action={action}
    >
      <ChallengeList title={t("On now")} />
    </ContestsPage>
  );
}
