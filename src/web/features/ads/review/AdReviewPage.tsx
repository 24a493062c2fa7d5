import { t } from "../../../../contract/words.ts";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { AdQueue } from "./AdQueue.tsx";

export function AdReviewPage() {
  return (
    <AdminPage title={t("Ad review")}>
      <AdQueue />
    </AdminPage>
  );
}
