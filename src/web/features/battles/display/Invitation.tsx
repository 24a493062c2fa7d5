import { useQuery } from "@tanstack/react-query";
import { apiQuery } from "../../../lib/queries.ts";
import { QrCode } from "./QrCode.tsx";
import { type Room, RoomCode } from "./RoomCode.tsx";

interface InvitationProps {
  heading: string;
  path: string;
  label: string;
  /** Its changing code takes the place of the path's. */
  room?: Room;
}

export function Invitation({ heading, path, label, room }: InvitationProps) {
  // The screen's own address may be one that only its computer can reach.
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const { href, host, pathname } = new URL(path, site?.publicUrl ?? location.origin);
  return (
    <div className="flex shrink-0 flex-col items-center justify-center gap-4 text-center md:w-80">
      <h2 className="display text-d3">{heading}</h2>
      {room ? (
        <RoomCode {...room} />
      ) : (
        <>
          <QrCode href={href} label={label} />
          <a href={href} className="text-xl font-bold wrap-anywhere">
            {host}
            <span className="inline-block">{pathname}</span>
          </a>
        </>
      )}
    </div>
  );
}
