import { clsx } from "clsx";
import { ArrowLeft, Megaphone, Plus } from "lucide-react";
import { useLocation } from "react-router";
import { t } from "../../contract/words.ts";
import { signInRequest, useMe } from "../features/accounts/index.ts";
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

const placeholder = <Skeleton className="size-11 rounded-full" />;
const AccountMenu = lazyNamed("AccountMenu", () => import("./AccountMenu.tsx"), placeholder);

function BackButton() {
  const goBack = useGoBack();
  return (
    <IconButton
      icon={ArrowLeft}
      label={t("Back")}
      className="max-lg:-mx-2 max-lg:bg-transparent"
      onClick={goBack}
    />
  );
}

function Account() {
  const me = useMe();
  if (me === undefined) return placeholder;
  if (me) return <AccountMenu me={me} />;
  return (
    <Button variant="soft" className="px-4!" onClick={() => signInRequest.set({ mode: "sign-in" })}>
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
          "px-3! font-semibold! text-muted! max-sm:w-11 max-sm:px-0!",
          !isGuest && "max-sm:hidden",
        )}
        onClick={() => isFeedbackOpen.set(true)}
      >
        <Megaphone className="text-lg text-fore sm:hidden" />
        <span className="max-sm:sr-only">{t("Feedback")}</span>
      </Button>
      {isOpen && <LazyFeedbackDialog onClose={() => isFeedbackOpen.set(false)} />}
    </>
  );
}

export function TopBar() {
  const me = useMe();
  const hasBack = useLocation().pathname !== "/";
  return (
    <div className="page flex h-14 items-center sm:gap-1 lg:h-15 lg:gap-2">
      {hasBack && <BackButton />}
      <Masthead />
      <QuickSearch className="me-auto min-w-0 flex-1 max-w-sm max-lg:hidden xl:max-w-lg" />
      <Feedback />
      <IfOn feature="voice">
        <VoiceButton />
      </IfOn>
      {me && <InboxButtons />}
      {/* A phone has this in its tab bar. */}
      <ButtonLink to={CREATE.to} className="mx-1 max-lg:hidden">
        <Plus className="text-lg" /> {CREATE.label}
      </ButtonLink>
      <Account />
    </div>
  );
}
