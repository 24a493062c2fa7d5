import { clsx } from "clsx";
import { Download, Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../../../contract/words.ts";
import { ApiError, reasonOf } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button, buttonClass } from "../../../ui/Button.tsx";
import { ProgressBar } from "../../../ui/ProgressBar.tsx";
import { ErrorPanel } from "../../../ui/States.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";
import type { FetchedFile } from "./use-file.ts";

const TEXTS = {
  picture: {
    preview: t("The picture to post"),
    save: t("Save the picture"),
    fetching: t("Drawing your card…"),
  },
  video: { preview: t("The video to post"), save: t("Save video"), fetching: t("Fetching the video…") },
};

/** The site has no such file as things stand, so trying again would not help. */
export const isAbsent = (state: FetchedFile) =>
  state.step === "failed" && state.error instanceof ApiError && [404, 409].includes(state.error.status);

async function share(file: File): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // Closing the sheet is no failure.
    if (error instanceof DOMException && error.name === "AbortError") return;
    toast({
      title: t("Couldn't share it"),
      description: t("Save it, and post it from there."),
      destructive: true,
    });
  }
}

function Notice({ sticker, children }: { sticker: string; children: ReactNode }) {
  return (
    <div className="flex w-full max-w-64 flex-col items-center gap-3 text-center font-semibold">
      <Sticker name={sticker} className="w-16" />
      {children}
    </div>
  );
}

interface Props {
  kind: keyof typeof TEXTS;
  state: FetchedFile;
}

function Preview({ kind, state }: Props) {
  const texts = TEXTS[kind];
  if (state.step === "ready") {
    const className = "absolute inset-0 m-auto max-h-full max-w-full rounded-thumb";
    return kind === "picture" ? (
      <img src={state.url} alt={texts.preview} className={className} />
    ) : (
      // biome-ignore lint/a11y/useMediaCaption: it previews a file, which has none
      <video src={state.url} aria-label={texts.preview} controls playsInline className={className} />
    );
  }
  if (state.step === "failed") {
    return isAbsent(state) ? (
      <Notice sticker="locked">
        <p role="status">{reasonOf(state.error)}</p>
      </Notice>
    ) : (
      <ErrorPanel message={reasonOf(state.error)} onRetry={state.retry} />
    );
  }
  const label = state.step === "making" ? t("Making the video…") : texts.fetching;
  const percent = Math.floor(state.share * 100);
  return (
    <Notice sticker={kind === "video" ? "clapper-board" : "artist-palette"}>
      <p role="status">{label}</p>
      <ProgressBar label={label} percent={percent} />
      {state.step === "making" && (
        <p className="text-sm font-normal text-muted">
          {t("It can take a minute or two, and carries on if you leave.")}
        </p>
      )}
    </Notice>
  );
}

function Actions({ kind, state }: Props) {
  const label = (
    <>
      <Download /> {TEXTS[kind].save}
    </>
  );
  if (state.step !== "ready") return <Button disabled>{label}</Button>;
  const { file, url } = state;
  const mayShare = navigator.canShare?.({ files: [file] });
  return (
    <>
      {mayShare && (
        <Button onClick={() => share(file)}>
          <Share2 /> {t("Share")}
        </Button>
      )}
      <a href={url} download={file.name} className={buttonClass({ variant: mayShare ? "outline" : "solid" })}>
        {label}
      </a>
    </>
  );
}

/** A file's preview, and the ways to take it away. `className` sizes the preview. */
export function FileToPost({ className = "h-[min(48dvh,30rem)]", ...props }: Props & { className?: string }) {
  return (
    <>
      <div className={clsx("relative grid place-items-center", className)}>
        <Preview {...props} />
      </div>
      <div className="flex flex-wrap gap-2 *:flex-1">{!isAbsent(props.state) && <Actions {...props} />}</div>
    </>
  );
}
