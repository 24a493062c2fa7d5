export {
  assertFeeAgreed,
  assertFeeAllowed,
  collectFee,
  escrowPrizes,
  returnFee,
  settleStakes,
  verifyStakes,
} from "./escrows.ts";
