import { Plus } from "lucide-react";
import { Link, useLocation } from "react-router";
import { t } from "../../contract/words.ts";
import { CREATE } from "../pages/create/index.ts";
import { iconButtonClass } from "../ui/Button.tsx";

/** Only where people browse posts. Elsewhere it would cover a vote button or a form. */
const SHOWN_ON = ["/", "/explore"];

export function FloatingCreate() {
  if (!SHOWN_ON.includes(useLocation().pathname)) return null;
  return (
    <div className="fixed right-3.5 bottom-[calc(var(--footer-height)+0.875rem)] z-20 lg:hidden">
      <Link
        to={CREATE.to}
        aria-label={t("Create a post")}
        className={iconButtonClass({
          variant: "solid",
          className: "size-13! border-2 border-back text-xl shadow-floating",
        })}
      >
        <Plus />
      </Link>
    </div>
  );
}
