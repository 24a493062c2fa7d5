/** The id that this part of an address spells, if it spells one. */
export const idInPath = (text?: string | null) => (/^[1-9]\d{0,8}$/.test(text ?? "") ? Number(text) : null);
