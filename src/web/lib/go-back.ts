import { useNavigate } from "react-router";

/** Goes back, or home when there is no history. */
export function useGoBack(): () => void {
  const navigate = useNavigate();
  // The router numbers its history entries. At the first, going back would leave the site.
  return () => (history.state?.idx > 0 ? navigate(-1) : navigate("/"));
}
