/** Aborts with `signal`, or after `ms`. Safari before 17.4 has no `AbortSignal.any`. */
export function withTimeLimit(signal: AbortSignal, ms: number): AbortSignal {
  if (signal.aborted) return signal;
  const either = new AbortController();
  for (const cause of [signal, AbortSignal.timeout(ms)])
    cause.addEventListener("abort", () => either.abort(cause.reason), { signal: either.signal });
  return either.signal;
}
