import { t } from "../../../../contract/words.ts";
import { SubPage } from "../SubPage.tsx";
import { QualifierSteps } from "./QualifierPanel.tsx";

export function QualifierPage() {
  return (
    <SubPage isNarrow title={t("Qualifier")}>
      {(id) => <QualifierSteps id={id} />}
    </SubPage>
  );
}
