import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useLocation, useNavigate } from "react-router";
import { t } from "../../../../contract/words.ts";
import { ApiError } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { createSavedStore } from "../../../lib/store.ts";
import { QrCode } from "./QrCode.tsx";

const RETRY_MS = 3_000;

const screenKeys = createSavedStore<Record<string, string>>("screen-keys", {});

/** The key that came in the address. It leaves the address bar at once, which the whole room can read. */
function useScreenKey(): string | undefined {
  const { pathname, hash } = useLocation();
  const navigate = useNavigate();
  const saved = screenKeys.use()[pathname];
  useEffect(() => {
    if (!hash) return;
    screenKeys.set({ ...screenKeys.get(), [pathname]: hash.slice(1) });
    navigate(pathname, { replace: true });
  }, [hash, pathname, navigate]);
  return hash.slice(1) || saved;
}

function whyNoCode(error: Error | null): string {
  if (error instanceof ApiError && [401, 403].includes(error.status))
    return t(
      "The code shows only on the host's screen. As host, copy the big screen's link from the battle's page, or from the tournament's remote.",
    );
  return error ? t("Can't reach the site. Trying again") : t("Loading the code");
}

export interface Room {
  call: "GET /api/battles/:id/room-code" | "GET /api/tournaments/:id/room-code";
  id: number;
}

export function RoomCode({ call, id }: Room) {
  const key = useScreenKey();
  const { data, error } = useQuery({
    ...apiQuery(call, { params: { id }, query: { key } }),
    refetchInterval: ({ state }) =>
      state.data && !state.error ? state.data.changesInSeconds * 1000 + 200 : RETRY_MS,
    refetchIntervalInBackground: true,
  });
  if (data && !error) {
    return (
      <>
        <QrCode href={data.url} label={t("QR code that admits the room to the vote")} />
        <p className="text-xl font-bold">{t("Only this room votes. The code keeps changing.")}</p>
      </>
    );
  }
  return (
    <p
      role="status"
      className="grid aspect-square w-72 place-items-center rounded-card border-2 border-dashed p-6 text-xl font-bold"
    >
      {whyNoCode(error)}
    </p>
  );
}
