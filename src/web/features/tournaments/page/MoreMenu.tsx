import { CalendarPlus, Code, Download, Ellipsis, Link2 } from "lucide-react";
import { useState } from "react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { nameFormats } from "../../../../contract/stages.ts";
import { t } from "../../../../contract/words.ts";
import { copyText } from "../../../lib/clipboard.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { Menu, MenuItem } from "../../../ui/Menu.tsx";
import { useMe } from "../../accounts/index.ts";
import { ReportMenuItem } from "../../moderation/index.ts";
import { LazyEmbedDialog } from "../../sharing/index.ts";
import { hasEnded } from "../wording.ts";

function CalendarItems({ tournament }: { tournament: Tournament }) {
  const path = `/api/tournaments/${tournament.id}/calendar.ics`;
  const hasTimes =
    tournament.status === "running" ||
    tournament.stages.some(({ rounds }) => rounds.some(({ startsAt }) => startsAt));
  return (
    <>
      <MenuItem icon={CalendarPlus} onSelect={() => location.assign(`webcal://${location.host}${path}`)}>
        {t("Add to calendar")}
      </MenuItem>
      <MenuItem
        icon={Link2}
        onSelect={() =>
          copyText(location.origin + path, t("Paste it where your calendar adds one from a URL."))
        }
      >
        {t("Copy calendar address")}
      </MenuItem>
      {hasTimes && (
        <MenuItem icon={Download} onSelect={() => location.assign(path)}>
          {t("Download (.ics)")}
        </MenuItem>
      )}
    </>
  );
}

/** What few readers of a tournament's page need. */
export function MoreMenu({ tournament }: { tournament: Tournament }) {
  const { id, formats, host } = tournament;
  const isHost = useMe()?.id === host.id;
  const [isEmbedding, setEmbedding] = useState(false);
  const stages = formats.map((format) => nameFormats([format]));
  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={t("More about this tournament")} small />}>
        <MenuItem icon={Code} onSelect={() => setEmbedding(true)}>
          {t("Post or embed")}
        </MenuItem>
        {!hasEnded(tournament) && <CalendarItems tournament={tournament} />}
        {!isHost && <ReportMenuItem kind="tournament" id={id} />}
      </Menu>
      {isEmbedding && (
        <LazyEmbedDialog kind="tournament" id={id} stages={stages} onClose={() => setEmbedding(false)} />
      )}
    </>
  );
}
