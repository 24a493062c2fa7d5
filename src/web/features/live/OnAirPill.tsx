import { Radio } from "lucide-react";
import { useEffect } from "react";
import { Link, useLocation } from "react-router";
import { streamPath } from "../../../contract/live.ts";
import { useStream } from "../../player/live/use-stream.ts";
import { buttonClass } from "../../ui/Button.tsx";
import { useMe } from "../accounts/session.ts";
import { BROADCAST_STATES, type Broadcast } from "./broadcast.ts";
import { stopBroadcast } from "./publisher.ts";

/** On every page while the camera is being sent. It turns the camera off when the stream is over. */
export function OnAirPill({ broadcast: { streamId, battleId, state } }: { broadcast: Broadcast }) {
  const hasEnded = useStream(streamId).data?.status === "ended";
  const isSignedOut = useMe() === null;
  useEffect(() => {
    if (hasEnded || isSignedOut) stopBroadcast();
  }, [hasEnded, isSignedOut]);

  const { pathname } = useLocation();
  if (pathname === streamPath(streamId)) return null;
  const battlePage = battleId ? `/battle/${battleId}` : pathname;
  return (
    <div className="absolute top-full right-3 mt-2">
      <Link
        to={pathname === battlePage ? streamPath(streamId) : battlePage}
        className={buttonClass({ variant: "danger", small: true, className: "shadow-floating" })}
      >
        <Radio /> {BROADCAST_STATES[state]}
      </Link>
    </div>
  );
}
