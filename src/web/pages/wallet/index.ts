import { Wallet } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { WalletBalance } from "../../features/ledger/index.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const walletPages: Feature = {
  pages: [page("/wallet", "WalletPage", () => import("./WalletPage.tsx"))],
  navigation: [
    { to: "/wallet", label: t("Wallet"), icon: Wallet, order: { account: 20 }, detail: WalletBalance },
  ],
};
