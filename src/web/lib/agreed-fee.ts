import { useState } from "react";
import { hasCode } from "./api.ts";

/**
 * The fee to send from a dialog that shows `fee`. A push can raise that under a thumb that is about to pay, so a
 * rise is agreed to only after the site has refused the old fee and said the new. Give `onError` to the mutation.
 */
export function useAgreedFee(fee: number) {
  const [agreed, setAgreed] = useState({ fee, wasRefused: false });
  if (fee < agreed.fee || (fee > agreed.fee && agreed.wasRefused)) setAgreed({ fee, wasRefused: false });
  return {
    fee: agreed.fee,
    onError(error: unknown) {
      if (hasCode(error, "terms_changed")) setAgreed((last) => ({ ...last, wasRefused: true }));
    },
  };
}
