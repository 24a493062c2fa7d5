import { useQuery } from "@tanstack/react-query";
import { Copy, Projector } from "lucide-react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { copyText } from "../../../lib/clipboard.ts";
import { battlePath } from "../../../lib/paths.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { RenewKeyButton } from "./RenewKeyButton.tsx";

export function DisplayLinks({ battle }: { battle: Battle }) {
  const path = battlePath(battle);
  const { data: room } = useQuery({
    ...apiQuery("GET /api/battles/:id/room-code", { params: { id: battle.id } }),
    enabled: battle.voters === "room",
  });
  const copyScreen = (key: string) =>
    copyText(
      `${location.origin}${path}/screen#${key}`,
      t("Open it on the venue's computer. Whoever has it can see the room's code."),
    );
  const copyScoreboard = () =>
    copyText(`${location.origin}${path}/scoreboard`, t("Paste it into a Browser source in OBS."));
  return (
    <Card title={t("For the stream and the venue")} className="col-span-full">
      <div className="flex flex-wrap items-center gap-2">
        <p className="flex-1 basis-80 text-muted">
          {t(
            "Put the big screen on a projector, and the room votes by its QR code. For a stream, add the scoreboard's link to OBS as a Browser source, 1920 by 1080.",
          )}
        </p>
        <ButtonLink to={`${path}/screen`} target="_blank" variant="soft" small>
          <Projector /> {t("Open the big screen")}
        </ButtonLink>
        {room && (
          <Button variant="soft" small onClick={() => copyScreen(room.key)}>
            <Copy /> {t("Copy the big screen's link")}
          </Button>
        )}
        <Button variant="soft" small onClick={copyScoreboard}>
          <Copy /> {t("Copy the scoreboard link")}
        </Button>
        {room && <RenewKeyButton small call="DELETE /api/battles/:id/screen-key" id={battle.id} />}
      </div>
    </Card>
  );
}
