import { t } from "../../../contract/words.ts";
import { ContestsPage } from "../../ui/ContestsPage.tsx";
import { ChallengeList } from "./ChallengeList.tsx";

export function AllChallengesPage() {
  return (
    <ContestsPage
      title={t("Challenges")}
      text={t("Send a clip on a set theme, and battle the next person who does.")}
    >
      <ChallengeList title={t("On now")} />
    </ContestsPage>
  );
}
