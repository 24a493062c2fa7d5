// This browser's side of Web Push.
import type { PushSubscriptionBody } from "../../../contract/api/notifications.ts";
import { api } from "../../lib/api.ts";

export const canPush = () => "serviceWorker" in navigator && "PushManager" in window;

async function currentSubscription(): Promise<PushSubscription | null> {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.pushManager.getSubscription() ?? null;
}

export const currentEndpoint = async () => (await currentSubscription())?.endpoint ?? null;

export type Hindrance = "blocked" | "unavailable";

/** Returns what stood in the way, if anything did. */
export async function turnOnPush(siteKey: string): Promise<Hindrance | null> {
  if ((await Notification.requestPermission()) !== "granted") return "blocked";
  // An earlier one may have lapsed, or be for another key.
  await (await currentSubscription())?.unsubscribe();
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: siteKey })
    .catch(() => null);
  if (!subscription) return "unavailable";
  await api("PUT /api/push-subscription", { body: subscription.toJSON() as PushSubscriptionBody });
  return null;
}

export async function turnOffPush(): Promise<null> {
  await api("DELETE /api/push-subscription");
  await (await currentSubscription())?.unsubscribe();
  return null;
}
