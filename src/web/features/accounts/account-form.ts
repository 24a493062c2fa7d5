import type { Arrival } from "../../../contract/api/accounts-joining.ts";
import type { Fields } from "../../lib/fields.ts";

export interface Typed {
  email: string;
  password: string;
  birthDate: string;
  /** These two are null until typed, and suggested meanwhile. */
  name: string | null;
  username: string | null;
}

export const NOTHING_TYPED: Typed = { email: "", password: "", birthDate: "", name: null, username: null };

/** The forms share one set of values, so switching between them loses nothing. */
export interface AccountFormProps {
  fields: Fields<Typed>;
  onArrival(arrival: Arrival): Promise<void>;
}
