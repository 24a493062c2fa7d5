import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "react-router";
import { NOTIFICATION_KINDS } from "../../../contract/notification-kinds.ts";
import { t, word } from "../../../contract/words.ts";
import { api, reasonOf } from "../../lib/api.ts";
import { useTitle } from "../../lib/title.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { EmptyState, ErrorPanel } from "../../ui/States.tsx";

export function UnsubscribePage() {
  useTitle(t("Unsubscribe"));
  const token = useSearchParams()[0].get("token") ?? "";
  const stop = useMutation({
    mutationFn: () => api("POST /api/unsubscribe", { query: { token } }),
  });
  const frame = { as: "h1", sticker: "speech-balloon", className: "flex-1" } as const;
  return (
    <div aria-live="polite" className="page flex flex-1 flex-col gap-4 py-4 lg:py-7">
      {stop.error && <ErrorPanel message={reasonOf(stop.error)} />}
      {stop.data ? (
        <EmptyState
          {...frame}
          title={t("You're unsubscribed")}
          text={t("You'll get no more emails about {label}.", {
            label: word(NOTIFICATION_KINDS[stop.data.kind].label).toLowerCase(),
          })}
        >
          <ButtonLink to="/notifications/settings">{t("Notification settings")}</ButtonLink>
        </EmptyState>
      ) : (
        <EmptyState
          {...frame}
          title={t("Stop these emails?")}
          text={t("This stops the kind of email that brought you here.")}
        >
          <Button busy={stop.isPending} onClick={() => stop.mutate()}>
            {t("Unsubscribe")}
          </Button>
        </EmptyState>
      )}
    </div>
  );
}
