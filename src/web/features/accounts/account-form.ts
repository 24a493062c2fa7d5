import type { Me, SignUp } from "../../../contract/api/accounts.ts";
import type { Fields } from "../../lib/fields.ts";

/** Both forms share one set of values, so switching between them loses nothing. */
export interface AccountFormProps {
  fields: Fields<Omit<SignUp, "invitation">>;
  onSignedIn(me: Me): Promise<void>;
}
