import { PAYOUT_SETTINGS_PATH } from "../../../../contract/payments.ts";
import type { Provider } from "./provider.ts";

/** The demo's provider. It says yes to everything, and no money moves. */
export const playMoney: Provider = {
  name: "play",
  mode: "test",
  countries: ["US"],

  startCheckout: async ({ reference, returnPath }) => ({ sessionId: `play_${reference}`, url: returnPath }),
  readCheckout: async () => ({ status: "paid", withheld: 0 }),
  async *listCheckouts() {},
  async *listContested() {},

  createAccount: async ({ userId }) => `play_${userId}`,
  readAccount: async () => "connected",
  ownerOf: async () => null,
  onboardingUrl: async () => PAYOUT_SETTINGS_PATH,
  dashboardUrl: async () => PAYOUT_SETTINGS_PATH,

  findTransfer: async () => null,
  async *listTransfers() {},
  sendTransfer: async ({ reference }) => ({ id: `play_${reference}`, reversed: 0 }),
};
