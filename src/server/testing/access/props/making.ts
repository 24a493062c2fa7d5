// The words in which props are written.

export const videoOf = (who) => async (scene) => scene.site.video(await scene.get(who));

/** A prop that is what one call returns. */
export const from = (who, call, row) => (scene) => scene.act(who, call, row);

/** Another prop, after these calls on it. Each step is `[who, call, body]`. */
export function after(name, ...steps) {
  return async (scene) => {
    const thing = await scene.get(name);
    for (const [who, call, body] of steps) await scene.act(who, call, { params: { id: thing.id }, body });
    return thing;
  };
}
