import { useQuery } from "@tanstack/react-query";
import { DECISIONS_PATH } from "../../../contract/moderation.ts";
import { t } from "../../../contract/words.ts";
import { formatDateTime } from "../../lib/format.ts";
import { apiQuery } from "../../lib/queries.ts";
import { ButtonLink } from "../../ui/Button.tsx";

/** Heads every page, from the moment that a suspension begins until it ends. */
export function SuspensionNotice() {
  const { data: suspension } = useQuery(apiQuery("GET /api/me/suspension"));

  return (
    <div role="alert" className="bg-error-tint">
      <div className="page flex flex-wrap items-center gap-3 py-3">
        <div className="min-w-0 flex-1 basis-60">
          <p className="font-bold text-error">
            {suspension?.endsAt
              ? t("Your account is suspended until {time}. You can read, but not take part.", {
                  time: formatDateTime(suspension.endsAt),
                })
              : t("Your account is suspended. You can read, but not take part.")}
          </p>
          {suspension && <p className="user-text line-clamp-2">{suspension.reason}</p>}
        </div>
        <ButtonLink to={DECISIONS_PATH} small>
          {t("Details and appeal")}
        </ButtonLink>
      </div>
    </div>
  );
}
