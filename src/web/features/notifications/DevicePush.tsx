import { useMutation, useQuery } from "@tanstack/react-query";
import { BellRing } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Button } from "../../ui/Button.tsx";
import { canPush, currentEndpoint, turnOffPush, turnOnPush } from "./device-push.ts";

const TEXTS = {
  off: t("Hear of your inbox and your messages on this device, even when the site is closed."),
  on: t("This device hears of your inbox and your messages, until you sign out."),
  blocked: t(
    "Your browser is blocking notifications from this site. Allow them in its settings, then try again.",
  ),
  unavailable: t(
    "Your browser couldn't reach its push service. Private windows and some browsers have none.",
  ),
  unsupported: t(
    "This browser can't show notifications from here. On an iPhone, first choose Share, then Add to Home Screen.",
  ),
};

export function DevicePush() {
  const { data: saved } = useQuery(apiQuery("GET /api/push-subscription"));
  const { data: endpoint } = useQuery({
    queryKey: ["push endpoint", saved?.endpoint],
    queryFn: currentEndpoint,
    enabled: canPush(),
  });
  const isOn = Boolean(endpoint) && endpoint === saved?.endpoint;
  const toggle = useMutation({
    mutationFn: (siteKey: string) => (isOn ? turnOffPush() : turnOnPush(siteKey)),
    meta: { failure: t("Couldn't change that") },
  });
  const state = toggle.data ?? (isOn ? "on" : "off");

  return (
    <div className="callout">
      <BellRing className="text-lg" />
      <p role="status" className="flex-1">
        {TEXTS[canPush() ? state : "unsupported"]}
      </p>
      {canPush() && saved && (
        <Button
          variant={isOn ? "outline" : "solid"}
          busy={toggle.isPending}
          onClick={() => toggle.mutate(saved.siteKey)}
        >
          {isOn ? t("Turn off") : t("Turn on")}
        </Button>
      )}
    </div>
  );
}
