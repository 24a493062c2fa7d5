import { useEffect } from "react";
import { Outlet, useLocation } from "react-router";
import { LINK_HOURS, NOT_ADMITTED } from "../../contract/accounts.ts";
import type { Me } from "../../contract/api/accounts.ts";
import { PAGE_SLUGS } from "../../contract/site.ts";
import { t, word } from "../../contract/words.ts";
import { LazySignInSheet, signInRequest, useSignOut } from "../features/accounts/index.ts";
import { focusContent } from "../lib/focus.ts";
import { useTitle } from "../lib/title.ts";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { LegalLinks } from "../ui/LegalLinks.tsx";
import { EmptyState } from "../ui/States.tsx";
import { Toaster } from "../ui/Toaster.tsx";
import { Masthead } from "./Masthead.tsx";

const OPEN_PATHS = [...PAGE_SLUGS, ...Object.keys(LINK_HOURS), "your-data"].map((name) => `/${name}`);

const NOTICES = {
  waiting: {
    sticker: "hourglass",
    title: t("Waiting for approval"),
    text: t("{reason} This page opens by itself once you are in.", { reason: word(NOT_ADMITTED.waiting) }),
  },
  declined: { sticker: "locked", title: t("Not approved"), text: word(NOT_ADMITTED.declined) },
};

function Notice({ me }: { me: Me }) {
  const notice = NOTICES[me.admission === "declined" ? "declined" : "waiting"];
  useTitle(notice.title);
  // The sheet that had the focus went with the rest of the site.
  useEffect(focusContent, []);
  return (
    <div className="page my-auto flex max-w-lg flex-col items-center gap-4 py-10">
      <EmptyState as="h1" {...notice} />
      <p className="text-muted">{t("Signed in as @{username}", { username: me.username })}</p>
      <ButtonLink to="/your-data" variant="soft" small>
        {t("Download or delete your data")}
      </ButtonLink>
      <LegalLinks />
    </div>
  );
}

/** Stands in for the whole site until an account is admitted. */
export function WaitingRoom({ me }: { me: Me }) {
  const signOut = useSignOut();
  const { pathname } = useLocation();
  const signIn = signInRequest.use();
  const isOpen =
    OPEN_PATHS.includes(pathname) ||
    pathname.startsWith("/sign-in/") ||
    (pathname === "/join" && me.admission === "waiting");
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="page flex h-14 items-center justify-between gap-3">
        <Masthead />
        <Button variant="soft" small busy={signOut.isPending} onClick={() => signOut.mutate()}>
          {t("Sign out")}
        </Button>
      </header>
      <main tabIndex={-1} className="flex flex-1 flex-col outline-none">
        {isOpen ? <Outlet /> : <Notice me={me} />}
      </main>
      {signIn && <LazySignInSheet request={signIn} />}
      <Toaster />
    </div>
  );
}
