import { useQuery } from "@tanstack/react-query";
import { t } from "../../../contract/words.ts";
import { apiQuery } from "../../lib/queries.ts";
import { BluetoothButton } from "../../player/devices/BluetoothButton.tsx";
import { ButtonLink } from "../../ui/Button.tsx";
import { Loaded, Skeletons } from "../../ui/States.tsx";
import { TrackRow } from "./TrackRow.tsx";

const SHOWN = 6;

export function TrendingMusic() {
  return (
    <section aria-label={t("Trending music")} className="flex flex-col gap-3">
      <header className="flex items-center justify-between">
        <h2 className="text-lg font-extrabold">{t("Trending music")}</h2>
        <BluetoothButton />
      </header>
      <Loaded
        query={useQuery(apiQuery("GET /api/music/trending", { query: { limit: SHOWN } }))}
        skeleton={<Skeletons count={SHOWN} className="h-11 rounded-badge" />}
        empty={<p className="text-muted">{t("No trending music yet")}</p>}
      >
        {(tracks) => (
          <ol className="flex flex-col gap-3">
            {tracks.map((track, index) => (
              <TrackRow key={track.id} track={track} rank={index + 1} />
            ))}
          </ol>
        )}
      </Loaded>
      <ButtonLink to="/music" variant="soft" small>
        {t("Browse music")}
      </ButtonLink>
    </section>
  );
}
