import { useQuery } from "@tanstack/react-query";
import { Archive, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ManagedArena } from "../../../../contract/api/arenas.ts";
import { ARENA_LIMITS } from "../../../../contract/arenas.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatDuration } from "../../../lib/format.ts";
import { lobbyPath } from "../../../lib/paths.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { ActionButton } from "../../../ui/admin/ActionButton.tsx";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { MoveButtons } from "../../../ui/admin/MoveButtons.tsx";
import { Row } from "../../../ui/admin/rows.tsx";
import { useAdminAction } from "../../../ui/admin/use-admin-action.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { Loaded, Skeletons } from "../../../ui/States.tsx";
import { ArenaTile } from "../ArenaArt.tsx";
import { ArenaDialog } from "./ArenaDialog.tsx";

const setArchived = (slug: string, archived: boolean) =>
  api("PATCH /api/admin/arenas/:slug", { params: { slug }, body: { archived } });

function ArenaRow({ arena, onEdit, children }: { arena: ManagedArena; onEdit(): void; children: ReactNode }) {
  return (
    <Row
      lead={<ArenaTile arena={arena} className="size-12 rounded-badge" sticker="w-9" bare />}
      title={arena.name}
      to={lobbyPath(arena.slug)}
      facts={t("Up to {duration}", { duration: formatDuration(arena.maxSeconds) })}
      actions={
        <>
          <IconButton icon={Pencil} label={t("Edit {title}", { title: arena.name })} small onClick={onEdit} />
          {children}
        </>
      }
    />
  );
}

function OpenActions({
  arena: { slug, name: title },
  place,
  count,
}: {
  arena: ManagedArena;
  place: number;
  count: number;
}) {
  const move = useAdminAction((position: number) =>
    api("PUT /api/admin/arenas/:slug/position", { params: { slug }, body: { position } }),
  );
  if (count === 1) return null;
  return (
    <>
      <MoveButtons title={title} place={place} isLast={place === count} onMove={move.mutate} />
      <ConfirmButton
        icon={{ icon: Archive, label: t("Archive {title}", { title }) }}
        label={t("Archive")}
        question={t("Archive {title}?", { title })}
        consequence={t(
          "No new contest can start there. Those under way finish, and its history and links stay. You can restore it.",
        )}
        act={() => setArchived(slug, true)}
      />
    </>
  );
}

function ArchivedActions({ arena: { slug, name: title, isStock } }: { arena: ManagedArena }) {
  return (
    <>
      {!isStock && (
        <ConfirmButton
          icon={{ icon: Trash2, label: t("Delete {title}", { title }) }}
          label={t("Delete")}
          question={t("Delete {title}?", { title })}
          consequence={t("This works only if it has had no contest, and can't be undone.")}
          act={() => api("DELETE /api/admin/arenas/:slug", { params: { slug } })}
        />
      )}
      <ActionButton act={() => setArchived(slug, false)} done={t("Arena restored")}>
        {t("Restore")}
      </ActionButton>
    </>
  );
}

function ArenaLists({ arenas }: { arenas: ManagedArena[] }) {
  const [editing, setEditing] = useState<{ arena: ManagedArena | null } | null>(null);
  const open = arenas.filter((arena) => !arena.archived);
  const archived = arenas.filter((arena) => arena.archived);
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <p className="me-auto text-muted">
          {t("The site has {count} of {limit}, archived ones included.", {
            count: arenas.length,
            limit: ARENA_LIMITS.arenas,
          })}
        </p>
        <Button
          small
          disabled={arenas.length >= ARENA_LIMITS.arenas}
          onClick={() => setEditing({ arena: null })}
        >
          <Plus /> {t("Add an arena")}
        </Button>
      </div>
      <ul aria-label={t("Open arenas")} className="divide-y divide-line">
        {open.map((arena, index) => (
          <ArenaRow key={arena.slug} arena={arena} onEdit={() => setEditing({ arena })}>
            <OpenActions arena={arena} place={index + 1} count={open.length} />
          </ArenaRow>
        ))}
      </ul>
      {archived.length > 0 && (
        <section>
          <h2 className="text-lg font-extrabold">{t("Archived arenas")}</h2>
          <ul aria-label={t("Archived arenas")} className="divide-y divide-line">
            {archived.map((arena) => (
              <ArenaRow key={arena.slug} arena={arena} onEdit={() => setEditing({ arena })}>
                <ArchivedActions arena={arena} />
              </ArenaRow>
            ))}
          </ul>
        </section>
      )}
      {editing && (
        <ArenaDialog
          arena={editing.arena}
          slugs={arenas.map(({ slug }) => slug)}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}

function Arenas() {
  const arenas = useQuery(apiQuery("GET /api/admin/arenas"));
  return (
    <Loaded query={arenas} skeleton={<Skeletons count={4} className="h-16 rounded-thumb" />}>
      {(list) => <ArenaLists arenas={list} />}
    </Loaded>
  );
}

export function ArenasPage() {
  return (
    <AdminPage title={t("Arenas")}>
      <Arenas />
    </AdminPage>
  );
}
