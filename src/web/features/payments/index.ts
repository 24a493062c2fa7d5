export { Balances } from "./Balances.tsx";
export { CheckoutResult } from "./CheckoutResult.tsx";
export { Debt } from "./Debt.tsx";
export { PayoutSettings } from "./PayoutSettings.tsx";
export { PlayMoneyBadge } from "./provider.tsx";
export { Wards } from "./Wards.tsx";
