import { useQuery } from "@tanstack/react-query";
import type { ComponentType, ReactNode } from "react";
import { useMatch } from "react-router";
import type { Night } from "../../../../contract/api/tournaments-night.ts";
import { t } from "../../../../contract/words.ts";
import { idInPath } from "../../../lib/ids.ts";
import { useFreshness } from "../../../lib/push.ts";
import { isDisconnected } from "../../../lib/push-socket.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { FALLBACK_POLL_MS, Notice, OverlayFrame, ScreenFrame, useRetried } from "../../battles/index.ts";
import { Overlay } from "./Overlay.tsx";
import { Projector } from "./Projector.tsx";
import { Remote } from "./Remote.tsx";
import { Seat } from "./Seat.tsx";
import { shownNight } from "./stand-in.ts";

const NO_SUCH_TOURNAMENT = t("Tournament not found");

type View = ComponentType<{ night: Night }>;

function PhoneFrame({ children }: { children: ReactNode }) {
  return <div className="page flex max-w-xl flex-1 flex-col gap-4 py-4">{children}</div>;
}

const VIEWS = {
  remote: [PhoneFrame, Remote],
  vote: [PhoneFrame, Seat],
  screen: [ScreenFrame, Projector],
  scoreboard: [OverlayFrame, Overlay],
} as const;

function FollowedNight({ id, view: Shown }: { id: number; view: View }) {
  useFreshness(`tournament:${id}`);
  const { data, isMissing, hasFailed } = useRetried(
    useQuery({
      ...apiQuery("GET /api/tournaments/:id/night", { params: { id } }),
      refetchInterval: isDisconnected.use() && FALLBACK_POLL_MS,
    }),
  );
  if (data) return <Shown night={shownNight(data)} />;
  if (isMissing) return <Notice>{NO_SUCH_TOURNAMENT}</Notice>;
  return <Notice>{hasFailed ? t("Can't reach the site. Trying again") : t("Loading the tournament")}</Notice>;
}

/** The four views of a night on stage. The address's last part says which. */
export function NightPage() {
  const params = useMatch("/tournaments/:id/:view")?.params;
  const [Frame, view] = VIEWS[params?.view?.toLowerCase() as keyof typeof VIEWS] ?? VIEWS.vote;
  const id = idInPath(params?.id);
  return <Frame>{id ? <FollowedNight id={id} view={view} /> : <Notice>{NO_SUCH_TOURNAMENT}</Notice>}</Frame>;
}
