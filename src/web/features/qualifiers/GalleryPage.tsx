import { useMutation, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import type { GalleryEntry } from "../../../contract/api/qualifiers-views.ts";
import { hasNotStarted } from "../../../contract/tournaments.ts";
import { t } from "../../../contract/words.ts";
import { api, hasCode, reasonOf } from "../../lib/api.ts";
import { usePagedList } from "../../lib/paged.ts";
import { apiQuery } from "../../lib/queries.ts";
import { OneTakeBadge } from "../../player/OneTakeBadge.tsx";
import { Badge } from "../../ui/Badge.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Chips } from "../../ui/Choice.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { PersonName } from "../../ui/Person.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { EntryDialog } from "./EntryDialog.tsx";
import { SubPage } from "./SubPage.tsx";

function Tile({ entry: { user, clip, isWaiting }, onOpen }: { entry: GalleryEntry; onOpen(): void }) {
  return (
    <button
      type="button"
      onClick={onOpen}
      className="relative flex min-w-0 flex-col gap-1 text-start text-sm"
    >
      <span className="aspect-3/4 w-full overflow-hidden rounded-thumb bg-surface">
        {clip.posterUrl && (
          <img src={clip.posterUrl} alt="" loading="lazy" className="size-full object-cover" />
        )}
      </span>
      <PersonName person={user} />
      <OneTakeBadge clip={clip} className="absolute bottom-7.5 left-1.5" />
      {isWaiting && (
        <span className="absolute top-1.5 left-1.5">
          <Badge tone="scrim">{t("Waiting")}</Badge>
        </span>
      )}
    </button>
  );
}

function Answers({
  id,
  entry: { user },
  onAnswered,
}: {
  id: number;
  entry: GalleryEntry;
  onAnswered(): void;
}) {
  async function answer(word: "approve" | "remove"): Promise<void> {
    await api(`POST /api/tournaments/:id/entrants/:userId/${word}`, { params: { id, userId: user.id } });
    onAnswered();
  }
  const approve = useMutation({
    mutationFn: () => answer("approve"),
    meta: { failure: t("That didn't go through") },
  });
  return (
    <div className="flex gap-2 max-sm:order-last max-sm:w-full max-sm:*:flex-1">
      <ConfirmButton
        label={t("Decline")}
        question={t("Decline {name}?", { name: user.displayName })}
        consequence={t("They are told, and can't ask again. Any fee goes back to them.")}
        act={() => answer("remove")}
      />
      <Button busy={approve.isPending} onClick={() => approve.mutate()}>
        {t("Approve")}
      </Button>
    </div>
  );
}

function Gallery({ id }: { id: number }) {
  const [show, setShow] = useState<"all" | "waiting">("all");
  const [openId, setOpenId] = useState<number>();
  const { data: tournament } = useQuery(apiQuery("GET /api/tournaments/:id", { params: { id } }));
  const list = usePagedList(
    "GET /api/tournaments/:id/gallery",
    { params: { id }, query: { show } },
    { pageSize: 48 },
  );
  const entries = list.data ?? [];
  const index = entries.findIndex((entry) => entry.id === openId);
  const [previous, open, next] = [entries[index - 1], entries[index], entries[index + 1]];
  const mayAnswer =
    tournament?.isOrganiser && tournament.admission === "approval" && hasNotStarted(tournament.status);

  function openNext(): void {
    setOpenId(next?.id);
    if (index + 3 >= entries.length && list.hasNextPage && !list.isFetching) list.fetchNextPage();
  }

  if (hasCode(list.error, "gallery_sealed"))
    return (
      <EmptyState as="h2" sticker="locked" title={t("The entries are sealed")} text={reasonOf(list.error)} />
    );
  return (
    <>
      <p className="min-h-6 font-bold text-muted wrap-anywhere">{tournament?.title}</p>
      {mayAnswer && (
        <Chips
          label={t("Show")}
          value={show}
          onChange={setShow}
          options={[
            { value: "all", label: t("All") },
            { value: "waiting", label: t("Waiting for you") },
          ]}
        />
      )}
      <div className="grid grid-cols-3 gap-x-2 gap-y-3 sm:grid-cols-4 lg:grid-cols-6 lg:gap-4">
        <Loaded
          query={list}
          skeleton={<Skeletons count={12} className="aspect-3/4 rounded-thumb" />}
          empty={
            <EmptyState
              as="h2"
              className="col-span-full"
              sticker="clapper-board"
              title={show === "all" ? t("No entries yet") : t("Nobody is waiting")}
              text={t("Clips show here as people enter.")}
            />
          }
        >
          {() =>
            entries.map((entry) => <Tile key={entry.id} entry={entry} onOpen={() => setOpenId(entry.id)} />)
          }
        </Loaded>
      </div>
      <ShowMore list={list} />
      {open && (
        <EntryDialog entry={open} next={next?.clip} onClose={() => setOpenId(undefined)}>
          {mayAnswer && open.isWaiting && (
            <Answers key={open.id} id={id} entry={open} onAnswered={openNext} />
          )}
          <IconButton
            icon={ChevronLeft}
            label={t("Previous")}
            disabled={!previous}
            onClick={() => setOpenId(previous?.id)}
          />
          <IconButton icon={ChevronRight} label={t("Next")} disabled={!next} onClick={openNext} />
        </EntryDialog>
      )}
    </>
  );
}

export function GalleryPage() {
  return <SubPage title={t("Entries")}>{(id) => <Gallery id={id} />}</SubPage>;
}
