import { Link } from "react-router";
import { t } from "../../../contract/words.ts";
import { GoLiveButton } from "../../features/live/index.ts";
import { CONTENT_TYPES } from "../../features/posts/index.ts";

export function CreateZone() {
  return (
    <section className="stage flex flex-col gap-1 rounded-card p-4.5">
      <h2 className="display text-d2">{t("Create zone")}</h2>
      <p className="text-muted">{t("Your next win starts with one clip.")}</p>
      <div className="mt-2 grid grid-cols-3 gap-2">
        {CONTENT_TYPES.map(({ name, label, icon: Icon }) => (
          <Link
            key={name}
            to={`/create?type=${name}`}
            className="flex h-16 flex-col items-center justify-center gap-1 rounded-thumb bg-surface font-bold transition first:bg-fore first:text-back hover:opacity-85"
          >
            <Icon className="text-lg" /> {label}
          </Link>
        ))}
      </div>
      <GoLiveButton variant="soft" className="mt-1" />
    </section>
  );
}
