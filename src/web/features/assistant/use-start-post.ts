import { useNavigate } from "react-router";
import type { Mood } from "../../../contract/moods.ts";
import { useMe } from "../accounts/index.ts";
import { useDraft } from "../posts/index.ts";
import { type Addition, withAddition } from "./additions.ts";

/** Adds a suggestion to the draft, and opens it. A draft that has words keeps its own mood. */
export function useStartPost(mood: Mood) {
  const fields = useDraft(useMe()?.id);
  const navigate = useNavigate();
  return (addition: Addition) => {
    fields.set({ ...withAddition(fields.values, addition), ...(fields.values.content === "" && { mood }) });
    navigate("/create?type=video");
  };
}
