import { useState } from "react";

export interface Fields<Values> {
  values: Values;
  set(changes: Partial<Values>): void;
  /** The props that tie one control to its value. */
  bind<Name extends keyof Values & string>(
    name: Name,
  ): { name: Name; value: Values[Name]; onChange(value: Values[Name]): void };
}

/** The values of a form. */
export function useFields<Values extends object>(initial: Values): Fields<Values> {
  const [values, setValues] = useState(initial);
  const set = (changes: object) => setValues((current) => ({ ...current, ...changes }));
  return {
    values,
    set,
    bind: (name) => ({ name, value: values[name], onChange: (value) => set({ [name]: value }) }),
  };
}
