// Conveniences on top of a game that is complete without them. No rule of Sudoku is known here.

/** @param {HTMLFormElement} form */
function enhance(form) {
  // As a link, the position can be bookmarked, and reloaded without a question about sending the form again.
  const link = new URL(form.action);
  const fields = new FormData(form);
  for (const name of ["puzzle", "moves"]) {
    const value = String(fields.get(name));
    if (value) link.searchParams.set(name, value);
  }
  history.replaceState(null, "", link);

  // Back may revive the page as it was left, with the digit that has since been played still in its field.
  addEventListener("pageshow", (event) => {
    if (event.persisted) form.reset();
  });

  // Typing replaces a refused digit.
  const selectFocused = () => {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  };
  form.addEventListener("focusin", selectFocused);
  selectFocused();
}

const game = document.querySelector("form#game");
if (game instanceof HTMLFormElement) enhance(game);
