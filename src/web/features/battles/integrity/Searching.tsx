import { LoaderCircle } from "lucide-react";
import { t } from "../../../../contract/words.ts";
import { Skeleton } from "../../../ui/States.tsx";

/** In place of a report, for as long as its search takes. */
export function Searching() {
  return (
    <div className="flex flex-col gap-3">
      <div role="status" className="flex gap-3">
        <LoaderCircle className="mt-0.5 shrink-0 animate-spin text-xl" />
        <div>
          <p className="font-bold">{t("Searching for rings…")}</p>
          <p className="text-muted">
            {t(
              "A large crowd can take half a minute. If you close this, the search goes on and its findings are kept.",
            )}
          </p>
        </div>
      </div>
      <Skeleton className="h-48 rounded-thumb" />
    </div>
  );
}
