import { clsx } from "clsx";
import { ArrowLeft, Megaphone, Plus } from "lucide-react";
import { useLocation } from "react-router";
import { t } from "../../contract/words.ts";
import { signInRequest, useMe } from "../features/accounts/index.ts";
import { WalletLink } from "../features/ledger/index.ts";
import { InboxButtons } from "../features/notifications/index.ts";
import { isFeedbackOpen, LazyFeedbackDialog } from "../features/operations/index.ts";
import { QuickSearch } from "../features/search/index.ts";
import { VoiceButton } from "../features/speech/index.ts";
import { IfOn } from "../lib/features.tsx";
import { useGoBack } from "../lib/go-back.ts";
import { lazyNamed } from "../lib/lazy.tsx";
import { CREATE } from "../pages/create/index.ts";
import { Button, ButtonLink, IconButton } from "../ui/Button.tsx";
import { Skeleton } from "../ui/States.tsx";
import { Masthead } from "./Masthead.tsx";

const placeholder = <Skeleton className="size-10 rounded-full" />;
const AccountMenu = lazyNamed("AccountMenu", () => import("./AccountMenu.tsx"), placeholder);

function BackButton() {
  const goBack = useGoBack();
  return (
    <IconButton
      icon={ArrowLeft}
      label={t("Back")}
      className="max-lg:-mx-2 max-lg:bg-transparent lg:size-10"
      onClick={goBack}
    />
  );
}

function Account() {
  const me = useMe();
  if (me === undefined) return placeholder;
  if (me) return <AccountMenu me={me} />;
  return (
    <Button variant="soft" className="h-10! px-4!" onClick={() => signInRequest.set({ mode: "sign-in" })}>
      {t("Sign in")}
    </Button>
  );
}

/** On a phone it gives its place to the inboxes of someone signed in, who finds it in their account menu. */
function Feedback() {
  const isGuest = useMe() === null;
  const isOpen = isFeedbackOpen.use();
  return (
    <>
      <Button
        variant="plain"
        className={clsx(
          "h-10! px-3! max-sm:w-10 max-sm:bg-surface max-sm:px-0! lg:max-xl:w-10 lg:max-xl:bg-surface lg:max-xl:px-0!",
          !isGuest && "max-sm:hidden",
        )}
        onClick={() => isFeedbackOpen.set(true)}
      >
        <Megaphone className="text-lg sm:max-lg:hidden xl:hidden" />
        <span className="max-sm:sr-only lg:max-xl:sr-only">{t("Feedback")}</span>
      </Button>
      {isOpen && <LazyFeedbackDialog onClose={() => isFeedbackOpen.set(false)} />}
    </>
  );
}

export function TopBar() {
  const me = useMe();
  const hasBack = useLocation().pathname !== "/";
  return (
    <div className="page flex h-14 items-center gap-1 sm:gap-2 lg:h-15 lg:gap-3">
      {hasBack && <BackButton />}
      <Masthead />
      <QuickSearch className="me-auto min-w-0 flex-1 max-w-sm max-lg:hidden xl:max-w-lg" />
      <Feedback />
      <IfOn feature="voice">
        <VoiceButton />
      </IfOn>
      <IfOn feature="wallet">{me && <WalletLink />}</IfOn>
      {me && <InboxButtons />}
      <ButtonLink
        to={CREATE.to}
        aria-label={CREATE.label}
        className="h-10! max-lg:w-10 max-lg:bg-surface max-lg:px-0 max-lg:text-fore"
      >
        <Plus className="text-lg" />
        <span className="max-lg:hidden">{CREATE.label}</span>
      </ButtonLink>
      <Account />
    </div>
  );
}
