import { useState } from "react";
import { hasCode } from "./api.ts";

/**
 * Runs a call with the fee to send from a dialog that shows `fee`. A push can raise that under a thumb that is about
 * to pay, so a rise is agreed to only after the site has refused the old fee and said the new.
 */
export function useAgreedFee(fee: number) {
  const [agreed, setAgreed] = useState({ fee, wasRefused: false });
  if (fee < agreed.fee || (fee > agreed.fee && agreed.wasRefused)) setAgreed({ fee, wasRefused: false });
  return <Reply>(send: (entryFee: number) => Promise<Reply>) =>
    send(agreed.fee).catch((error: unknown) => {
      // If the fee fell meanwhile, the refusal told of that, and not of a rise to come.
      if (hasCode(error, "terms_changed"))
        setAgreed((last) => (last.fee === agreed.fee ? { ...last, wasRefused: true } : last));
      throw error;
    });
}
