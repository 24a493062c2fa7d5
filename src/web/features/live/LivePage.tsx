import { t } from "../../../contract/words.ts";
import { useTitle } from "../../lib/title.ts";
import { GoLiveButton } from "./GoLiveButton.tsx";
import { LiveGrid } from "./LiveGrid.tsx";

export function LivePage() {
  useTitle(t("Live Videos"));
  return (
    <div className="page flex flex-col gap-5 py-4 lg:py-7">
      <header className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="display text-d2 lg:text-d3">{t("Live Videos")}</h1>
        <GoLiveButton />
      </header>
      <h2 className="sr-only">{t("On air, then replays")}</h2>
      <LiveGrid />
    </div>
  );
}
