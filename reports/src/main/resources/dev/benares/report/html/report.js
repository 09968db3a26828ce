"use strict";

// Counts are compared as BigInt: a double cannot tell 2^64 - 1 from its neighbours.
function sortKey(cell) {
  if (cell.dataset.value) return Number(cell.dataset.value);
  return cell.classList.contains("n") ? BigInt(cell.textContent.replace(/[^\d-]/g, "") || -1) : cell.textContent;
}

// What the reader has chosen for each table and atlas, by its id. The history keeps it, so that Back finds it again.
const choices = history.state ?? {};
const collator = new Intl.Collator("en", {numeric: true});

function choose(id, choice) {
  choices[id] = choice;
  history.replaceState(choices, "");
}

function sort(table) {
  const [column, direction] = choices[table.id];
  const headings = [...table.tHead.rows[0].cells];
  headings.forEach(other => other.removeAttribute("aria-sort"));
  headings[column].setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const rows = [...table.tBodies[0].rows].map(row => [sortKey(row.cells[column]), row]);
  rows.sort(([a], [b]) => direction * (typeof a === "string" ? collator.compare(a, b) : a < b ? -1 : a > b ? 1 : 0));
  table.tBodies[0].append(...rows.map(([, row]) => row));
}

function makeSortable(table) {
  [...table.tHead.rows[0].cells].forEach((heading, column) => {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => {
      choose(table.id, [column, heading.getAttribute("aria-sort") === "ascending" ? -1 : 1]);
      sort(table);
    });
  });
  if (choices[table.id]) sort(table);
}

// So many letters go across A4 paper in a table's type.
const PAPER_LETTERS = 140;

function tooWideForScreen(tables) {
  const rooms = tables.map(table => table.parentElement.clientWidth);
  return tables.map((table, i) => table.offsetWidth > rooms[i] + 1);
}

// Paper cannot be measured beforehand, so this adds up the longest word of each column.
function tooWideForPaper(tables) {
  return tables.map(table => {
    const widths = [];
    for (const cell of table.querySelectorAll("th, td")) {
      widths[cell.cellIndex] = Math.max(widths[cell.cellIndex] ?? 0, ...cell.textContent.split(/\s/).map(word => Math.min(word.length, cell.matches(".n") ? 99 : 12)));
    }
    return widths.reduce((sum, width) => sum + width + 1, 0) > PAPER_LETTERS;
  });
}

// Stacks the tables that are wider than their room, and no others.
function fitTables(areTooWide = tooWideForScreen) {
  const tables = [...document.querySelectorAll(".fitted > table")];
  const wasStacked = tables.map(table => table.classList.contains("stacked"));
  const place = scrollY;
  tables.forEach(table => table.classList.remove("stacked"));
  const tooWide = areTooWide(tables);
  tables.forEach((table, i) => table.classList.toggle("stacked", tooWide[i]));
  // Measuring may have shortened the page for a moment.
  if (tooWide.every((wide, i) => wide === wasStacked[i]) && scrollY !== place) scrollTo(scrollX, place);
}

// By selector, what brings an element to life. The other scripts add theirs.
const behaviours = {".sortable": makeSortable};

function enliven(part) {
  for (const [selector, behave] of Object.entries(behaviours)) {
    [part, ...part.querySelectorAll(selector)].filter(element => element.matches(selector)).forEach(element => behave(element));
  }
}

function start() {
  enliven(document.body);
  fitTables();
  for (const change of ["resize", "toggle", "afterprint"]) addEventListener(change, () => fitTables(), true);
  addEventListener("beforeprint", () => {
    document.querySelectorAll("details").forEach(details => (details.open = true));
    fitTables(tooWideForPaper);
  });
  // A browser copies what it shows, and a stacked table would lose its columns.
  addEventListener("copy", () => {
    const place = scrollY;
    fitTables(tables => tables.map(() => false));
    setTimeout(() => {
      fitTables();
      scrollTo(scrollX, place);
    });
  });
}
