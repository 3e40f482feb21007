// These run in the page, so each stands alone.

/** What does not fit, on the screen or in the open dialog. */
export function layoutFaults(): string[] {
  const root = document.documentElement;
  const shown = document.querySelector("dialog[open]") ?? document.body;
  const controls = "button, .button, label, summary, select, input, textarea, a[href]";
  /** Made to scroll sideways: strips of moves, the record's table, an event's cross table, and fields. */
  const strips = ".moves-list, .analysis-lines div, .record-table, .cross-table, input, textarea";
  const faults = new Set<string>();
  const report = (fault: string, element: Element) => {
    const name = element.getAttribute("data-action") ?? element.getAttribute("class") ?? "";
    const text = (element.ariaLabel ?? element.textContent).slice(0, 30);
    faults.add(`${fault}: <${element.localName} ${name}> ${text}`);
  };
  const outside = (inner: DOMRect, outer: DOMRect, sideways: boolean, slack = 1) =>
    sideways
      ? inner.left < outer.left - slack || inner.right > outer.right + slack
      : inner.top < outer.top - slack || inner.bottom > outer.bottom + slack;
  /** Every element asks about each of its ancestors, so the answers are kept. */
  function kept<T>(ask: (element: Element) => T): (element: Element) => T {
    const answers = new Map<Element, T>();
    return (element) => (answers.has(element) ? answers : answers.set(element, ask(element))).get(element);
  }
  const ancestry: (element: Element) => Element[] = kept((element) =>
    element === shown ? [element] : [element, ...ancestry(element.parentElement)],
  );
  const styleOf = kept((element) => {
    const { overflowX, overflowY, textOverflow } = getComputedStyle(element);
    return { overflowX, overflowY, textOverflow };
  });
  const isHiddenBox = kept((element) => {
    const { overflowX, overflowY } = styleOf(element);
    return overflowX === "hidden" && overflowY === "hidden" && element.clientWidth === 1;
  });
  const isSeen = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && !ancestry(element).some(isHiddenBox);
  const codes = [...shown.querySelectorAll(".qr-code")]
    .filter(isSeen)
    .map((code) => code.getBoundingClientRect());
  const overlap = (a: DOMRect, b: DOMRect, slack: number) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const wholePage = new DOMRect(0, -scrollY, root.clientWidth, root.scrollHeight);

  /** Whether a box lies where no scrolling brings it into view. */
  function isCutOff(box: DOMRect, around: Element[], sideways: boolean, slack?: number): boolean {
    for (const element of around) {
      const style = styleOf(element);
      const overflow = sideways ? style.overflowX : style.overflowY;
      if (/auto|scroll/.test(overflow) || style.textOverflow === "ellipsis") return false;
      if (overflow !== "visible" && outside(box, element.getBoundingClientRect(), sideways, slack))
        return true;
    }
    return outside(box, wholePage, sideways, slack);
  }

  if (root.scrollWidth > root.clientWidth) faults.add("the page scrolls sideways");
  for (const element of [shown, ...shown.querySelectorAll("*:not(svg *, option)")].filter(isSeen)) {
    const scrolls = /auto|scroll/.test(styleOf(element).overflowX) && !element.matches(strips);
    if (scrolls && element.scrollWidth > element.clientWidth + 1) report("scrolls sideways", element);
    const around = ancestry(element);
    const isOff = (sideways: boolean) => isCutOff(element.getBoundingClientRect(), around.slice(1), sideways);
    if (element.matches(controls) && (isOff(true) || isOff(false))) report("control off the screen", element);

    for (const node of element.matches("textarea") ? [] : element.childNodes) {
      if (!(node instanceof Text && node.data.trim())) continue;
      const range = new Range();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      const control = element.closest(controls);
      // A line's box is taller than its letters.
      const leading = Number.parseFloat(getComputedStyle(element).fontSize) / 4;
      const shortened = around.some((each) => styleOf(each).textOverflow === "ellipsis");
      const box = shortened ? undefined : control?.getBoundingClientRect();
      if (box && (outside(text, box, true) || outside(text, box, false, leading)))
        report("text spills", control);
      else if (isCutOff(text, around, true) || isCutOff(text, around, false, leading))
        report("text cut off", element);
      else if (!shortened && codes.some((code) => overlap(code, text, leading)))
        report("text under a QR code", element);
    }
  }
  return [...faults];
}

/** The words and labels that came from no catalogue, given the catalogue's Latin words. The pseudo-language has none. */
export function plainText(words: string[] = []): string[] {
  // Moves, addresses, codes and the names of formats and encodings belong to no language. The browser words dates.
  const untranslated = "[translate=no], code, time, textarea, noscript";
  const englishDate = /\w+day, \w+ \d+|[A-Z][a-z]{2} \d+, \d{4}/g;
  const undated = (text: string) =>
    document.documentElement.lang === "en" ? text.replace(englishDate, " ") : text;
  const notation = /\b([a-j]\d+)+\b|https?:\S+|\b[0-9A-Z]{2,}\b|\([a-z]+[\d_-][\w-]*\)/g;
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    for (const name of ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
    if (element.closest(untranslated)) continue;
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  const known = new Set(words);
  const isStray = (word: string) => /[a-z]{2}/.test(word) && !known.has(word);
  const plain = texts.filter((text) =>
    undated(text)
      .replace(notation, " ")
      .toLowerCase()
      .split(/[^a-zà-öø-ÿœ]+/)
      .some(isStray),
  );
  return plain.map((text) => `outside the catalogue: ${text.slice(0, 60)}`);
}
