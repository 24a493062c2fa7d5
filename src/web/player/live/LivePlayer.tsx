import { clsx } from "clsx";
import { LoaderCircle } from "lucide-react";
import { useRef } from "react";
import type { Stream } from "../../../contract/api/live.ts";
import { t } from "../../../contract/words.ts";
import { reasonOf } from "../../lib/api.ts";
import { useIsUnderCover } from "../../ui/cover.tsx";
import { usePlay } from "../use-play.ts";
import { useLiveSource } from "./use-live-source.ts";
import { useStream } from "./use-stream.ts";

interface LivePlayerProps {
  streamId: number;
  label: string;
  /** While false it shows the poster and fetches no video. */
  playing: boolean;
  muted?: boolean;
  className?: string;
  /** Called a few times a second while the picture moves. */
  onProgress?(): void;
  /** The browser won't start it with sound until the reader has touched the page. */
  onSoundRefused?(): void;
}

/** Why there is no picture. */
function noticeFor(stream: Stream | undefined, error: unknown): { text: string; isBusy?: boolean } {
  if (!stream) return error ? { text: reasonOf(error) } : { text: t("Connecting..."), isBusy: true };
  if (stream.status === "ended") return { text: t("This stream has ended") };
  if (!stream.mayWatch) return { text: t("This stream needs a ticket") };
  if (stream.status === "waiting") return { text: t("Waiting for the stream to start") };
  return { text: stream.onAir ? t("Connecting...") : t("The stream dropped. Reconnecting..."), isBusy: true };
}

export function LivePlayer(props: LivePlayerProps) {
  const { streamId, label, muted = true, className, onProgress } = props;
  const isUnderCover = useIsUnderCover();
  const playing = props.playing && !isUnderCover;
  const { data: stream, error } = useStream(streamId);
  const video = useRef<HTMLVideoElement>(null);
  const source = playing && stream?.onAir && stream.mayWatch ? stream : null;
  const transport = useLiveSource(video, source?.whepUrl ?? null, source?.videoUrl ?? null);
  const notice = transport || (!playing && stream?.onAir) ? null : noticeFor(stream, error);

  usePlay(video, { playing, muted, source: transport, onSoundRefused: props.onSoundRefused });

  return (
    <div className={clsx("relative size-full overflow-hidden bg-raised", className)}>
      {stream?.thumbnail && (
        <img
          src={stream.thumbnail}
          alt=""
          className={clsx(
            "absolute inset-0 size-full object-cover",
            playing && "scale-125 blur-2xl brightness-50",
          )}
        />
      )}
      <video
        ref={video}
        aria-label={label}
        data-transport={transport}
        muted={muted}
        autoPlay
        playsInline
        onTimeUpdate={() => transport && onProgress?.()}
        className="relative size-full object-contain"
      />
      <div role="status" className="pointer-events-none absolute inset-0 grid place-items-center p-4">
        {notice && (
          <p className="flex items-center gap-2 rounded-thumb bg-ink/75 px-4 py-2 text-center font-bold text-white">
            {notice.isBusy && <LoaderCircle className="animate-spin" />}
            {notice.text}
          </p>
        )}
      </div>
    </div>
  );
}
