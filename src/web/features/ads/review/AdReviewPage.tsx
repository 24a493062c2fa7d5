import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { AdQueue } from "./AdQueue.tsx";

export function AdReviewPage() {
  return (
    <AdminPage title="Ad review">
      <AdQueue />
    </AdminPage>
  );
}
