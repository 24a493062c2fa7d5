export { History } from "./History.tsx";
export { ledgerFeature } from "./routes.ts";
export { SpendButton } from "./SpendButton.tsx";
export { useWallet } from "./use-wallet.ts";
export { WalletBalance } from "./WalletBalance.tsx";
