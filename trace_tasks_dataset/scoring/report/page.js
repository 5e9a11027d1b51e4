"use strict";
// Sorts and filters what the page holds. It writes no markup, so replies stay text.
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const holds = (element, text) => element.textContent.toLowerCase().includes(text.trim().toLowerCase());

function showTable(by) {
  for (const tab of all("[data-tab]")) tab.setAttribute("aria-pressed", tab.dataset.tab === by);
  for (const table of all("[data-by]")) table.hidden = table.dataset.by !== by;
}

function sortBy(heading) {
  const table = heading.closest("table"), body = table.tBodies[0];
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of all("[aria-sort]", table)) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const order = (one, other) => {
    const [a, b] = [one, other].map(row => row.cells[heading.cellIndex]);
    if (heading.cellIndex === 0) return sign * a.textContent.localeCompare(b.textContent);
    // Cells with no figure go last, either way.
    return !a.dataset.value - !b.dataset.value || sign * (a.dataset.value - b.dataset.value) || 0;
  };
  body.append(...[...body.rows].sort(order));
  table.parentElement.scrollTop = 0;
}

const form = document.querySelector("#failures form");
const cards = all("article").map(card => [card, JSON.parse(card.dataset.groups)]);

function filterFailures() {
  const chosen = all("select", form).filter(select => select.value);
  for (const [card, groups] of cards) {
    const fits = chosen.every(select => groups[select.name].includes(select.value));
    card.hidden = !fits || !holds(card, form.elements.text.value);
  }
  const count = cards.filter(([card]) => !card.hidden).length;
  form.querySelector("output").textContent = `${count} of the ${cards.length} on this page`;
}

function showFailures(filters) {
  for (const field of all("select, input", form)) field.value = filters[field.name] ?? "";
  filterFailures();
}

document.addEventListener("click", event => {
  const button = event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  if (button.dataset.tab) showTable(button.dataset.tab);
  else if (button.closest("thead")) sortBy(button.parentElement);
  else {
    showFailures(button.dataset);
    document.querySelector("#failures").scrollIntoView();
  }
});
form.addEventListener("input", filterFailures);
form.addEventListener("submit", event => event.preventDefault());
document.querySelector("#find").addEventListener("input", event => {
  for (const row of all(".sorts tbody tr")) row.hidden = !holds(row.cells[0], event.target.value);
});

for (const controls of all(".controls")) controls.hidden = false;
showTable("task");
filterFailures();
