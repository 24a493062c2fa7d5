import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { type Order, OrderButton } from "./OrderButton.tsx";

export const warningOf = (username: string) => ({
  label: t("Warn"),
  question: t("Warn @{username}?", { username }),
  consequence: t("They are notified, and it goes on their record."),
  done: t("Warning sent"),
});

export const suspensionOf = (username: string) => ({
  label: t("Suspend"),
  question: t("Suspend @{username}?", { username }),
  consequence: t(
    "They can then only read, appeal, and export or delete their account. A running stream ends.",
  ),
  done: t("Account suspended"),
  asksLength: true,
});

interface DisciplineProps {
  person: { id: number; username: string };
  isSuspended: boolean;
}

/** Warn, and Suspend or Lift, with no report. Show them only for someone whom the reader outranks. */
export function DisciplineButtons({ person: { id, username }, isSuspended }: DisciplineProps) {
  const sender =
    (action: "warn" | "suspend" | "lift") =>
    ({ reason, days }: Order) =>
      api("POST /api/admin/users/:id/discipline", { params: { id }, body: { action, reason, days } });
  return (
    <>
      <OrderButton small {...warningOf(username)} send={sender("warn")} />
      {isSuspended ? (
        <OrderButton
          key="lift"
          small
          label={t("Lift suspension")}
          question={t("Lift @{username}'s suspension?", { username })}
          consequence={t("They can take part again at once.")}
          done={t("Suspension lifted")}
          send={sender("lift")}
        />
      ) : (
        <OrderButton key="suspend" small {...suspensionOf(username)} send={sender("suspend")} />
      )}
    </>
  );
}
