// Small helps outside the game.
import { find, morph, parsePage } from "./dom.js";
import { write } from "./storage.js";

/** A menu closes on Escape, and on a click elsewhere. */
export function enhanceMenus() {
  for (const menu of /** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll("header details"))) {
    addEventListener("pointerdown", ({ target }) => (menu.open &&= target instanceof Node && menu.contains(target)));
    menu.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      menu.open = false;
      find("summary", menu).focus();
    });
  }
  addEventListener("focusin", ({ target }) => {
    if ((target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) && target.readOnly)
      target.select();
  });
}

/** The picker moves into the menu, and needs no button. A game's address always holds its position. */
export function enhanceLanguagePicker() {
  const select = find("#language select");
  if (!(select instanceof HTMLSelectElement)) return;
  const { form } = select;
  find("header details:last-of-type > p").append(select);
  select.addEventListener("change", () => {
    // For later visits; see early.js.
    write("language", select.value);
    if (form && form.id !== "game") {
      form.append(select);
      return form.submit();
    }
    const page = new URL(location.href);
    page.searchParams.set("lang", select.value);
    location.replace(page);
  });
}

/** The embed builder's preview follows its form. */
export function enhanceBuilder() {
  const form = find("#builder");
  if (!(form instanceof HTMLFormElement)) return;
  let latest = 0;
  form.addEventListener("change", async ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "puzzle" && target.value) form.source.value = "given";
    const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    const asked = ++latest;
    const page = parsePage(await (await fetch(`${form.action}?${query}`)).text());
    if (asked === latest && find("#result", page)) morph(find("#result"), find("#result", page));
  });
  addEventListener("message", ({ source, data }) => {
    const frame = document.querySelector("iframe");
    if (frame && source === frame.contentWindow && data.type === "sudoku:height")
      frame.style.height = `${data.height}px`;
  });
}
