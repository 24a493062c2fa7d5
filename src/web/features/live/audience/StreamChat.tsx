import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Timer } from "lucide-react";
import type { Stream } from "../../../../contract/api/live.ts";
import { CHAT_LIMITS } from "../../../../contract/live-audience.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Menu, MenuChoice } from "../../../ui/Menu.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { useMe } from "../../accounts/index.ts";
import { ChatBox } from "./ChatBox.tsx";
import { ChatLog } from "./ChatLog.tsx";
import { useChat } from "./use-chat.ts";

const waitLabel = (seconds: number) => (seconds ? t("{seconds} s", { seconds }) : t("Off"));
const WAITS = [0, 5, 15, 30, 60, CHAT_LIMITS.longestSlowSeconds].map((seconds) => ({
  value: String(seconds),
  label: waitLabel(seconds),
}));

function SlowMode({ stream: { id, creator, slowSeconds } }: { stream: Stream }) {
  const isOwner = useMe()?.id === creator.id;
  const change = useMutation({
    mutationFn: (seconds: number) =>
      api("PUT /api/live/:id/slow-mode", { params: { id }, body: { seconds } }),
    meta: { failure: t("Couldn't change slow mode") },
  });
  const label = (
    <>
      <Timer /> {t("Slow mode: {wait}", { wait: waitLabel(slowSeconds) })}
    </>
  );
  if (!isOwner) return slowSeconds > 0 && label;
  return (
    <Menu
      trigger={
        <Button variant="soft" small>
          {label}
        </Button>
      }
    >
      <MenuChoice
        label={t("Wait between messages")}
        options={WAITS}
        value={String(slowSeconds)}
        onChange={(seconds) => change.mutate(Number(seconds))}
      />
    </Menu>
  );
}

/** It fills the height that it is given. */
export function StreamChat({ stream, className }: { stream: Stream; className?: string }) {
  const chat = useChat(stream);
  const isOpen = stream.status !== "ended";
  return (
    <Card
      title={isOpen ? t("Live chat") : t("Chat")}
      aside={isOpen ? <SlowMode stream={stream} /> : t("Closed")}
      className={clsx("min-h-72 flex-1 sm:min-h-96", className)}
    >
      {stream.mayWatch ? (
        <>
          <Loaded query={chat} skeleton={<Skeleton className="flex-1 rounded-thumb" />}>
            {({ messages }) => <ChatLog key={stream.id} stream={stream} messages={messages} />}
          </Loaded>
          {isOpen && <ChatBox streamId={stream.id} />}
        </>
      ) : (
        <p className="m-auto text-muted">{t("The chat is for ticket holders.")}</p>
      )}
    </Card>
  );
}
