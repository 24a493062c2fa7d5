import { useLocation, useNavigate } from "react-router";

/**
 * Something open over the page that Back closes, while the page keeps its place. The history outlives a login,
 * so `Value` holds ids and nothing private.
 */
export function useHistoryLayer<Value>(name: string) {
  const { state, pathname, search } = useLocation();
  const navigate = useNavigate();
  return {
    value: (state?.[name] ?? null) as Value | null,
    open: (value: Value) =>
      navigate({ pathname, search }, { state: { ...state, [name]: value }, preventScrollReset: true }),
    close: () => navigate(-1),
  };
}
