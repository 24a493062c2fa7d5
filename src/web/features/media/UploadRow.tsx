import { AudioLines, FileUp, Image, type LucideIcon, Trash2, Video } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { OwnUpload } from "../../../contract/api/media.ts";
import { t } from "../../../contract/words.ts";
import { api, type Reply } from "../../lib/api.ts";
import { formatBytes, formatCountdown } from "../../lib/format.ts";
import { Badge } from "../../ui/Badge.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { TimeAgo } from "../../ui/Time.tsx";

const KINDS = {
  video: { name: t("Video"), icon: Video },
  image: { name: t("Photo"), icon: Image },
  audio: { name: t("Audio"), icon: AudioLines },
};

/** By the first part of a use, such as `post:12`. The second part takes the place of `:id`. */
const PLACES: Record<string, { label: string; path?: string }> = {
  post: { label: t("In a post"), path: "/post/:id" },
  story: { label: t("In a story"), path: "/" },
  avatar: { label: t("In your profile"), path: "/profile" },
  entry: { label: t("In a battle") },
  tournament: { label: t("In a tournament"), path: "/tournaments/:id" },
  poster: { label: t("In a tournament"), path: "/tournaments/:id" },
  qualifier: { label: t("In a qualifier"), path: "/tournaments/:id" },
  series: { label: t("In an event or season"), path: "/series/:id" },
  challenge: { label: t("In a challenge") },
  stream: { label: t("In a replay"), path: "/live/:id" },
  track: { label: t("In a track"), path: "/music/:id" },
  edit: { label: t("In a clip that is being made") },
  ad: { label: t("In an ad"), path: "/ads" },
  arena: { label: t("In an arena"), path: "/admin/arenas" },
  promo: { label: t("In a promo"), path: "/admin/promos" },
};

function Use({ use }: { use: string }) {
  const [kind = "", id = ""] = use.split(":");
  const place = PLACES[kind];
  if (!place) return <span>{t("Kept by the site")}</span>;
  if (!place.path) return <span>{place.label}</span>;
  return (
    <Link to={place.path.replace(":id", id)} className="py-0.5 font-bold text-link hover:underline">
      {place.label}
    </Link>
  );
}

interface RowProps {
  title: string;
  icon: LucideIcon;
  posterUrl?: string | null;
  bytes: number;
  createdAt: string;
  /** Left out while something uses it. */
  remove?(): Promise<unknown>;
  children: ReactNode;
}

function Row({ title, icon: Icon, posterUrl, bytes, createdAt, remove, children }: RowProps) {
  return (
    <li className="flex items-center gap-3 rounded-thumb border border-line p-3">
      <div className="grid size-16 shrink-0 place-items-center overflow-hidden rounded-lg bg-surface text-xl text-muted">
        {posterUrl ? (
          <img src={posterUrl} alt="" loading="lazy" className="size-16 object-cover" />
        ) : (
          <Icon />
        )}
      </div>
      <div className="flex min-w-0 flex-1 flex-col gap-0.5">
        <p className="font-bold">{title}</p>
        <p className="text-sm text-muted">
          {formatBytes(bytes)} · <TimeAgo time={createdAt} />
        </p>
        <p className="flex flex-wrap items-center gap-x-3 text-sm text-muted">{children}</p>
      </div>
      {remove && (
        <ConfirmButton
          icon={{ icon: Trash2, label: t("Delete {title}", { title }) }}
          label={t("Delete")}
          question={t("Delete this upload?")}
          consequence={t("That frees {size}, and can't be undone.", { size: formatBytes(bytes) })}
          act={() => remove()}
        />
      )}
    </li>
  );
}

export function UploadRow({ upload: { media, uses, ...facts } }: { upload: OwnUpload }) {
  const { id, kind, status, posterUrl, durationSeconds } = media;
  const { name, icon } = KINDS[kind];
  return (
    <Row
      {...{ ...facts, icon, posterUrl }}
      title={durationSeconds ? `${name}, ${formatCountdown(Math.ceil(durationSeconds))}` : name}
      remove={uses.length > 0 ? undefined : () => api("DELETE /api/media/:id", { params: { id } })}
    >
      {status === "processing" && <Badge tone="waiting">{t("Processing")}</Badge>}
      {status === "failed" && <Badge tone="error">{t("Failed")}</Badge>}
      {uses.length === 0 ? t("Not in use") : uses.map((use) => <Use key={use} use={use} />)}
    </Row>
  );
}

export function UnfinishedRow({ upload: { id, ...facts } }: { upload: Reply<"GET /api/uploads">[number] }) {
  return (
    <Row
      {...facts}
      icon={FileUp}
      title={t("Unfinished upload")}
      remove={() => api("DELETE /api/uploads/:id", { params: { id } })}
    >
      {t("Its room is held until it is finished")}
    </Row>
  );
}
