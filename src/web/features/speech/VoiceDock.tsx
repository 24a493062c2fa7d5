// What hangs under the top bar. It is no dialog, so the page behind stays in reach of "next" and "like".
import { useEffect, useRef } from "react";
import { t } from "../../../contract/words.ts";
import { isVoicePanelOpen, voice } from "./state.ts";
import { VoiceBadges } from "./VoiceBadges.tsx";
import { VoicePanel } from "./VoicePanel.tsx";

const close = () => isVoicePanelOpen.set(false);

function OpenPanel() {
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    frame.current?.focus();
    return () => {
      if (document.activeElement === document.body) opener?.focus();
    };
  }, []);

  return (
    <section
      ref={frame}
      aria-label={t("Voice panel")}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && close()}
      className="pointer-events-auto max-h-[calc(100dvh-var(--header-height)-var(--footer-height)-1rem)] w-full animate-appear overflow-y-auto overscroll-contain rounded-card shadow-floating outline-none sm:w-88"
    >
      <VoicePanel onClose={close} />
    </section>
  );
}

function Status() {
  const { asked, reply } = voice.use();
  return (
    <button
      type="button"
      className="pointer-events-auto flex max-w-72 flex-col items-end gap-1.5 rounded-thumb lg:mx-auto lg:items-center"
      onClick={() => isVoicePanelOpen.set(true)}
    >
      <VoiceBadges />
      {asked && (
        <span className="stage rounded-thumb p-3 text-start shadow-floating wrap-anywhere">{reply}</span>
      )}
      <span className="sr-only">{t("Open the voice panel")}</span>
    </button>
  );
}

export function VoiceDock() {
  return (
    <div className="page pointer-events-none absolute inset-x-0 top-full z-10 mt-2 flex justify-end">
      {isVoicePanelOpen.use() ? <OpenPanel /> : <Status />}
    </div>
  );
}
