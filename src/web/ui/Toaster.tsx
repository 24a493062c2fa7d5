import { clsx } from "clsx";
import { X } from "lucide-react";
import { Toast } from "radix-ui";
import { Link } from "react-router";
import { t } from "../../contract/words.ts";
import { currentToast } from "../lib/toast.ts";

const DISPLAY_MS = 5_000;
const SWIPE_PX = 50;
const HOTKEY = "F8";

export function Toaster() {
  const toast = currentToast.use();
  return (
    <Toast.Provider
      label={t("Notice")}
      duration={DISPLAY_MS}
      swipeDirection="right"
      swipeThreshold={SWIPE_PX}
    >
      {toast && (
        <Toast.Root
          key={toast.id}
          duration={toast.link && 2 * DISPLAY_MS}
          onOpenChange={() => currentToast.set(null)}
          className={clsx(
            "flex translate-x-(--radix-toast-swipe-move-x) animate-rise items-start gap-3 rounded-thumb border border-white/20 py-3 ps-4 pe-2 text-white shadow-floating data-[swipe=cancel]:translate-x-0",
            toast.destructive ? "bg-danger" : "bg-raised",
          )}
        >
          <div className="min-w-0 flex-1 wrap-anywhere">
            <Toast.Title className="text-lg font-bold">{toast.title}</Toast.Title>
            {toast.description && <Toast.Description>{toast.description}</Toast.Description>}
            {toast.link && (
              <Toast.Close asChild>
                <Link
                  to={toast.link.to}
                  className="inline-block py-2 font-bold text-fire underline outline-white"
                >
                  {toast.link.label}
                </Link>
              </Toast.Close>
            )}
          </div>
          <Toast.Close
            aria-label={t("Dismiss")}
            className="-my-1 grid size-8 place-items-center rounded-full outline-white hover:bg-white/15"
          >
            <X />
          </Toast.Close>
        </Toast.Root>
      )}
      {/* Under the top bar, where it covers neither that nor a vote button. */}
      <Toast.Viewport
        label={t("Notices ({key})", { key: HOTKEY })}
        hotkey={[HOTKEY]}
        className="fixed top-(--header-height) right-2 z-60 mt-2 w-96 max-w-[calc(100vw-1rem)]"
      />
    </Toast.Provider>
  );
}
