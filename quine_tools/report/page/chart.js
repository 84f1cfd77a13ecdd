// Axes for the charts. They are drawn at their real size, so that text is as large on a phone.
/* global svg */
/* exported drawAxes */

/**
 * @typedef {object} Axis
 * @property {string} title
 * @property {number} [least]
 * @property {number} most
 * @property {number[]} ticks Those beyond `most` are left out.
 * @property {(value: number) => number} [stretch] Such as Math.sqrt.
 * @property {(value: number) => string} [label]
 */

/** @type {(axis: Axis, start: number, end: number) => (value: number) => number} */
function scaleOf({ least = 0, most, stretch = Number }, start, end) {
  const span = stretch(most) - stretch(least);
  return (value) => start + (end - start) * (stretch(value) - stretch(least)) / span;
}

/**
 * Fills `container` with an empty chart, and returns it with the functions that place values on it.
 * @param {HTMLElement} container
 * @param {number} lines Its height, in lines of text.
 * @param {Axis} across
 * @param {Axis} up
 */
function drawAxes(container, lines, across, up) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [width, height] = [Math.max(10 * rem, container.clientWidth), lines * rem];
  const [left, right, top, bottom] = [3.4 * rem, width - 0.6 * rem, 2.2 * rem, height - 2.8 * rem];
  const x = scaleOf(across, left, right);
  const y = scaleOf(up, bottom, top);
  const chart = svg("svg",
    { width: "100%", height, role: "img", "aria-label": `${up.title}, by ${across.title}` },
    svg("text", { class: "title", x: 0, y: rem }, up.title),
    svg("text", { x: (left + right) / 2, y: height - 0.3 * rem, "text-anchor": "middle" },
      across.title));
  for (const tick of up.ticks.filter((value) => value <= up.most)) {
    chart.append(svg("line", { class: "grid", x1: left, x2: right, y1: y(tick), y2: y(tick) }),
      svg("text", { x: left - 0.5 * rem, y: y(tick) + 0.3 * rem, "text-anchor": "end" },
        (up.label || String)(tick)));
  }
  for (const tick of across.ticks.filter((value) => value <= across.most)) {
    chart.append(svg("line", { class: "grid", x1: x(tick), x2: x(tick), y1: bottom, y2: top }),
      svg("text", { x: x(tick), y: bottom + 1.3 * rem, "text-anchor": "middle" }, String(tick)));
  }
  container.replaceChildren(chart);
  return { chart, x, y };
}
