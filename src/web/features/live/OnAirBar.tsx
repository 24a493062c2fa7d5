import { Radio } from "lucide-react";
import { useEffect } from "react";
import { Link, useLocation } from "react-router";
import { streamPath } from "../../../contract/live.ts";
import { t } from "../../../contract/words.ts";
import { battlePath, showsBattle } from "../../lib/paths.ts";
import { useStream } from "../../player/live/use-stream.ts";
import { useMe } from "../accounts/index.ts";
import { BROADCAST_STATES, type Broadcast } from "./broadcast.ts";
import { stopBroadcast } from "./publisher.ts";

/** On every page while the camera is being sent. It turns the camera off when the stream is over. */
export function OnAirBar({ broadcast: { streamId, battleId, state, isMuted } }: { broadcast: Broadcast }) {
  const hasEnded = useStream(streamId).data?.status === "ended";
  const isSignedOut = useMe() === null;
  useEffect(() => {
    if (hasEnded || isSignedOut) stopBroadcast();
  }, [hasEnded, isSignedOut]);

  const location = useLocation();
  if (location.pathname === streamPath(streamId)) return null;
  const leadsToBattle = battleId !== null && !showsBattle(location, battleId);
  // A row of the header, which the page makes room for, so that it covers none of the page's controls.
  return (
    <Link
      data-on-air
      to={leadsToBattle ? battlePath({ id: battleId }) : streamPath(streamId)}
      className="flex h-(--on-air-height) items-center justify-center gap-2 bg-live text-sm font-bold text-white -outline-offset-4 focus-visible:outline-white"
    >
      <Radio />
      <span role="status">
        {isMuted ? t("{status}, muted", { status: BROADCAST_STATES[state] }) : BROADCAST_STATES[state]}
      </span>
      <span className="font-medium underline">
        {leadsToBattle ? t("Back to the battle") : t("Open your studio")}
      </span>
    </Link>
  );
}
