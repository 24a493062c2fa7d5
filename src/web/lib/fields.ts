import { useState } from "react";

export interface Fields<Values> {
  values: Values;
  set(changes: Partial<Values>): void;
  /** The props that tie one control to its value. */
  bind<Name extends keyof Values & string>(
    name: Name,
  ): { name: Name; value: Values[Name]; onChange(value: Values[Name]): void };
}

/** Fields over values that are kept elsewhere. */
export function bindFields<Values extends object>(
  values: Values,
  set: (changes: object) => void,
): Fields<Values> {
  return {
    values,
    set,
    bind: (name) => ({ name, value: values[name], onChange: (value) => set({ [name]: value }) }),
  };
}

/** The values of a form. */
export function useFields<Values extends object>(initial: Values): Fields<Values> {
  const [values, setValues] = useState(initial);
  return bindFields(values, (changes) => setValues((current) => ({ ...current, ...changes })));
}
