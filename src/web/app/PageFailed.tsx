import { useEffect } from "react";
import { t } from "../../contract/words.ts";
import { currentBroadcast } from "../features/live/index.ts";
import { wasUpgraded } from "../lib/upgrade.ts";
import { Button } from "../ui/Button.tsx";
import { EmptyPage } from "../ui/States.tsx";

/** Mostly a page whose code didn't arrive: the connection dropped, or the site was upgraded under this tab. */
export function PageFailed() {
  useEffect(() => {
    // The user has left the last page already, so a reload can cost them nothing but a stream.
    wasUpgraded().then((isStale) => isStale && !currentBroadcast.get() && location.reload());
  }, []);

  return (
    <EmptyPage
      sticker="collision"
      title={t("This page didn't load")}
      text={t("Check your connection, then try again.")}
    >
      <Button onClick={() => location.reload()}>{t("Try again")}</Button>
    </EmptyPage>
  );
}
