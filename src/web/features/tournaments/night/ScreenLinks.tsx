import { useQuery } from "@tanstack/react-query";
import { Copy } from "lucide-react";
import type { Night } from "../../../../contract/api/tournaments-night.ts";
import { t } from "../../../../contract/words.ts";
import { copyText } from "../../../lib/clipboard.ts";
import { tournamentPath } from "../../../lib/paths.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { RenewKeyButton } from "../../battles/index.ts";

export function ScreenLinks({ night }: { night: Night }) {
  const hasRoom = night.stageVoters === "room";
  const { data: room } = useQuery({
    ...apiQuery("GET /api/tournaments/:id/room-code", { params: { id: night.id } }),
    enabled: hasRoom,
  });
  const base = location.origin + tournamentPath(night);
  const links = [
    {
      label: t("Copy the big screen's link"),
      href: hasRoom ? room && `${base}/screen#${room.key}` : `${base}/screen`,
      note: hasRoom
        ? t("Open it on the venue's computer. Whoever has it can see the room's code.")
        : t("Open it on the venue's computer."),
    },
    {
      label: t("Copy the scoreboard link"),
      href: `${base}/scoreboard`,
      note: t("Paste it into a Browser source in OBS."),
    },
    {
      label: t("Copy the judges' link"),
      href: `${base}/vote`,
      note: t("Signed in, they pick there all night."),
    },
  ];
  return (
    <Card title={t("For the stream and the venue")}>
      <p className="text-muted">{t("Each link follows the whole night.")}</p>
      {links.map(({ label, href, note }) => (
        <Button key={label} variant="soft" disabled={!href} onClick={() => href && copyText(href, note)}>
          <Copy /> {label}
        </Button>
      ))}
      {hasRoom && <RenewKeyButton call="DELETE /api/tournaments/:id/screen-key" id={night.id} />}
    </Card>
  );
}
