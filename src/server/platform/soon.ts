// For the steps that every request takes. Most have their answer at once, and promises are a measurable part of a vote's cost.

export type Soon<T> = T | Promise<T>;

export const andThen = <T, Next>(value: Soon<T>, next: (value: T) => Soon<Next>): Soon<Next> =>
  value instanceof Promise ? value.then(next) : next(value);
