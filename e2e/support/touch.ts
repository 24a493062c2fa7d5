/** The controls that take taps over less than 44 px either way. A link within a sentence is exempt, as in WCAG. */
export const smallTargets = (page) =>
  page.evaluate(() => {
    const CONTROLS = "a[href], button, input, select, textarea, summary, [role^=menuitem]";

    /** A field is tapped through its label too, and `::after` may reach beyond a control. */
    function areasOf(control) {
      const { content, position, width, height } = getComputedStyle(control, "::after");
      const areas = [control, ...(control.labels ?? [])].map((part) => part.getBoundingClientRect());
      if (content !== "none" && position === "absolute")
        areas.push({ width: Number.parseFloat(width), height: Number.parseFloat(height) });
      return areas;
    }

    const isInSentence = (control) =>
      getComputedStyle(control).display === "inline" &&
      control.parentElement.textContent.trim() !== control.textContent.trim();
    // One that is for the keyboard or a screen reader alone is a pixel wide.
    const isShown = (control) =>
      control.checkVisibility({ visibilityProperty: true }) &&
      control.offsetWidth > 1 &&
      !control.closest("[inert]");

    return [...document.querySelectorAll(CONTROLS)]
      .filter((control) => isShown(control) && !isInSentence(control))
      .filter((control) => areasOf(control).every(({ width, height }) => Math.min(width, height) < 43.5))
      .map((control) => `${control.offsetWidth}×${control.offsetHeight} ${control.outerHTML.slice(0, 200)}`);
  });
