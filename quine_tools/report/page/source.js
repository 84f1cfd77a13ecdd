// The source of a generation is that of generation zero, with nine cells and one string changed.
/* global data, html, markClass */
/* exported drawSource */

/**
 * @param {string} strategy
 * @param {string} face
 * @param {string} board
 * @param {number} opening Whose digit is to stand out, or 0.
 */
function drawSource(strategy, face, board, opening) {
  const { text, state, cells } = data.source;
  const digits = [...strategy].map((digit, index) =>
    (opening > 0 && index === opening ? html("u", {}, digit) : digit));
  const slots = [
    { offset: state, element: html("mark", {}, ...digits, ` ${face}`) },
    ...cells.map((offset, index) => ({
      offset,
      element: html("b", { class: markClass(board[index]) }, board[index].replace(".", " ")),
    })),
  ].sort((first, second) => first.offset - second.offset);

  const pieces = [];
  let copied = 0;
  for (const { offset, element } of slots) {
    pieces.push(text.slice(copied, offset), element);
    copied = offset + String(element.textContent).length;
  }
  return [...pieces, text.slice(copied)];
}
