import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "react-router";
import { NOTIFICATION_KINDS } from "../../../contract/notification-kinds.ts";
import { api, reasonOf } from "../../lib/api.ts";
import { useTitle } from "../../lib/title.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { EmptyState, ErrorPanel } from "../../ui/States.tsx";

export function UnsubscribePage() {
  useTitle("Unsubscribe");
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
          title="You're unsubscribed"
          text={`You'll get no more emails about ${NOTIFICATION_KINDS[stop.data.kind].label.toLowerCase()}.`}
        >
          <ButtonLink to="/notifications/settings">Notification settings</ButtonLink>
        </EmptyState>
      ) : (
        <EmptyState
          {...frame}
          title="Stop these emails?"
          text="This stops the kind of email that brought you here."
        >
          <Button busy={stop.isPending} onClick={() => stop.mutate()}>
            Unsubscribe
          </Button>
        </EmptyState>
      )}
    </div>
  );
}
