import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import type { DemoRole } from "../../../contract/api/site.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { rich } from "../../lib/rich.tsx";
import { createSavedStore } from "../../lib/store.ts";
import { changeUser, useMe } from "../accounts/index.ts";

type Persona = DemoRole | "guest";

const PERSONAS: Record<Persona, string> = {
  creator: t("Creator"),
  viewer: t("Viewer"),
  admin: t("Admin"),
  guest: t("Signed out"),
};

/** Null until this browser's first visit. */
const lastChoice = createSavedStore<{ persona: Persona; userId?: number } | null>("demo-persona", null);

async function become(persona: Persona): Promise<void> {
  if (persona === "guest") await api("POST /api/auth/sign-out");
  const me =
    persona === "guest" ? null : (await api("POST /api/demo/sign-in", { body: { as: persona } })).user;
  lastChoice.set({ persona, userId: me?.id });
  await changeUser(me);
}

export function DemoBanner() {
  const me = useMe();
  const choice = lastChoice.use();
  const { mutate: switchTo } = useMutation({
    mutationFn: become,
    meta: { failure: t("Couldn't switch account") },
  });

  useEffect(() => {
    if (me === undefined || lastChoice.get()) return;
    lastChoice.set({ persona: "guest" });
    if (me === null) switchTo("creator");
  }, [me, switchTo]);

  const isOwnAccount = me && me.id !== choice?.userId;
  const current = me ? choice?.persona : "guest";
  return (
    <aside
      data-banner
      aria-label={t("Demo")}
      className="flex h-(--banner-height) items-center justify-center gap-1.5 sm:gap-3 bg-warning-tint px-(--gutter) text-xs"
    >
      <p className="truncate">{rich("<b>This is a demo.</b> Its people are samples.", { b: <strong /> })}</p>
      <label className="flex shrink-0 items-center gap-1.5 font-bold">
        <span className="max-sm:sr-only">{t("View as")}</span>
        {/* A select has no `::after` for `touch-target`, so an unseen border takes the taps. */}
        <select
          className="h-6 max-w-26 rounded-full border-transparent bg-ink bg-clip-padding ps-3 text-white sm:max-w-48 pointer-coarse:-mx-2.5 pointer-coarse:h-11 pointer-coarse:max-sm:max-w-31 pointer-coarse:border-10 pointer-coarse:-outline-offset-8"
          value={isOwnAccount ? "own" : current}
          onChange={({ target }) => switchTo(target.value as Persona)}
        >
          {isOwnAccount && <option value="own">@{me.username}</option>}
          {Object.entries(PERSONAS).map(([persona, label]) => (
            <option key={persona} value={persona}>
              {label}
            </option>
          ))}
        </select>
      </label>
    </aside>
  );
}
