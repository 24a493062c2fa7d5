// Going to the payment provider's pages, and coming back from them.

import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { useNavigate } from "react-router";
import { t } from "../../../contract/words.ts";
import { subscribe } from "../../lib/push-socket.ts";
import { apiQuery, invalidate } from "../../lib/queries.ts";
import { Badge } from "../../ui/Badge.tsx";
import { useMyTopic } from "../accounts/index.ts";

export const usePaymentSetup = () => useQuery(apiQuery("GET /api/wallet/setup"));

/** The demo's provider has no pages, so its addresses are our own. */
export function useGoToProvider() {
  const navigate = useNavigate();
  return (url: string) => (url.startsWith("/") ? navigate(url) : location.assign(url));
}

/** Asks the server to read something again from the provider, without waiting for the webhook. */
export function useCheckOnReturn(isNeeded: boolean, check: () => void): void {
  const topic = useMyTopic();
  const checkNow = useEffectEvent(check);
  useEffect(() => {
    if (!isNeeded || !topic) return;
    checkNow();
    // The page has only just loaded, so the answer may come before its socket is listening.
    return subscribe(topic, ({ type }) => type === "joined" && invalidate(["wallet"]));
  }, [isNeeded, topic]);
}

export function PlayMoneyBadge() {
  const { data: setup } = usePaymentSetup();
  return setup?.provider === "play" && <Badge tone="waiting">{t("Play money")}</Badge>;
}
