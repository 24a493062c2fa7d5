import { clsx } from "clsx";
import { useParams } from "react-router";
import { t } from "../../../contract/words.ts";
import { SignedInOnly } from "../../features/accounts/index.ts";
import { useTitle } from "../../lib/title.ts";
import { EmptyState } from "../../ui/States.tsx";
import { ConversationList } from "./ConversationList.tsx";
import { Thread } from "./Thread.tsx";

/** It fills the space between the fixed bars, so the composer never scrolls away. A phone shows one pane. */
export function MessagesPage() {
  const { username } = useParams();
  useTitle(t("Messages"));
  return (
    <SignedInOnly
      sticker="speech-balloon"
      title={t("Messages")}
      text={t("Sign in to talk with friends and send them battles.")}
    >
      <div className="page flex h-[calc(100dvh-var(--header-height)-var(--footer-height))] gap-6 lg:py-6">
        <div className={clsx("flex w-full flex-col gap-3 max-lg:pt-3 lg:w-88", username && "max-lg:hidden")}>
          <ConversationList />
        </div>
        <div
          className={clsx(
            "flex min-w-0 flex-1 flex-col border-line lg:rounded-card",
            username ? "lg:border" : "max-lg:hidden",
          )}
        >
          {username ? (
            <Thread key={username} username={username} />
          ) : (
            <EmptyState
              as="h2"
              sticker="speech-balloon"
              title={t("Pick a conversation")}
              text={t("Choose one from the list, or start a new one.")}
              className="flex-1"
            />
          )}
        </div>
      </div>
    </SignedInOnly>
  );
}
