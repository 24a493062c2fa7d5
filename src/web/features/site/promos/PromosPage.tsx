import { useQuery } from "@tanstack/react-query";
import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Promo } from "../../../../contract/api/site-promos.ts";
import { clipOf } from "../../../../contract/battle-clips.ts";
import { SITE_LIMITS } from "../../../../contract/site.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { ActionButton } from "../../../ui/admin/ActionButton.tsx";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { MoveButtons } from "../../../ui/admin/MoveButtons.tsx";
import { Row, Rows } from "../../../ui/admin/rows.tsx";
import { useAdminAction } from "../../../ui/admin/use-admin-action.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { Button } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useArenaOf } from "../../arenas/index.ts";
import { BattleFinder, StatusBadge } from "../../battles/index.ts";
import { ClipPromoDialog } from "./ClipPromoDialog.tsx";

const EMPTY = {
  sticker: "clapper-board",
  title: t("No promos"),
  text: t("Until you add one, Home shows the featured live battles."),
};

function PromoRow({ promo, place, isLast }: { promo: Promo; place: number; isLast: boolean }) {
  const arenaOf = useArenaOf();
  const { id, title, link, battle } = promo;
  const poster = (battle ? clipOf(battle, battle.entries[0]) : promo.clip)?.posterUrl;
  const move = useAdminAction((position: number) =>
    api("PUT /api/admin/promos/:id/position", { params: { id }, body: { position } }),
  );
  const remove = () => api("DELETE /api/admin/promos/:id", { params: { id } });
  return (
    <Row
      lead={
        <span className="size-12 overflow-hidden rounded-badge bg-surface">
          {poster && <img src={poster} alt="" className="size-full object-cover" />}
        </span>
      }
      title={title}
      to={link}
      facts={`${place} · ${battle ? t("Battle in {arena}", { arena: arenaOf(battle.arena).name }) : t("Clip, leading to {link}", { link })}`}
      actions={
        <>
          {!promo.isShown && <Badge tone="waiting">{t("Not shown")}</Badge>}
          {battle && <StatusBadge battle={battle} />}
          <MoveButtons title={title} place={place} isLast={isLast} onMove={move.mutate} />
          <ConfirmButton
            icon={{ icon: Trash2, label: t("Remove {title}", { title }) }}
            label={t("Remove")}
            question={t("Remove this promo?")}
            consequence={t("It leaves Home at once.")}
            act={remove}
          />
        </>
      }
    />
  );
}

function BattlePromoDialog({ promos, onClose }: { promos: Promo[]; onClose(): void }) {
  const action = ({ id }: Battle) =>
    promos.some(({ battle }) => battle?.id === id) ? (
      <Badge tone="success">{t("On Home")}</Badge>
    ) : (
      <ActionButton
        act={() => api("POST /api/admin/promos/battle", { body: { battleId: id } })}
        done={t("Promo added")}
      >
        {t("Add")}
      </ActionButton>
    );
  return (
    <Dialog title={t("Promote a battle")} wide onClose={onClose}>
      <BattleFinder action={action} />
    </Dialog>
  );
}

function PromoList() {
  const promos = useQuery(apiQuery("GET /api/admin/promos"));
  const [adding, setAdding] = useState<"battle" | "clip" | null>(null);
  const close = () => setAdding(null);
  const count = promos.data?.length ?? 0;
  const isFull = count >= SITE_LIMITS.promos;
  return (
    <>
      {promos.data && (
        <div className="flex flex-wrap items-center gap-2">
          <p className="me-auto text-muted">
            {t("Home's carousel has {count} of {limit}.", { count, limit: SITE_LIMITS.promos })}
            {isFull && ` ${t("Remove one to add another.")}`}
          </p>
          {(["battle", "clip"] as const).map((kind) => (
            <Button key={kind} small disabled={isFull} onClick={() => setAdding(kind)}>
              <Plus /> {kind === "battle" ? t("Add a battle") : t("Add a clip")}
            </Button>
          ))}
        </div>
      )}
      <Rows label={t("Promos")} list={promos} empty={EMPTY}>
        {(promo, index) => (
          <PromoRow key={promo.id} promo={promo} place={index + 1} isLast={index === count - 1} />
        )}
      </Rows>
      {adding === "battle" && <BattlePromoDialog promos={promos.data ?? []} onClose={close} />}
      {adding === "clip" && <ClipPromoDialog onClose={close} />}
    </>
  );
}

export function PromosPage() {
  return (
    <AdminPage title={t("Promos")}>
      <PromoList />
    </AdminPage>
  );
}
