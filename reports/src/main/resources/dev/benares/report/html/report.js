"use strict";

// Counts are compared as BigInt: a double cannot tell 2^64 - 1 from its neighbours.
function sortKey(cell) {
  if (cell.dataset.value) return Number(cell.dataset.value);
  return cell.classList.contains("n") ? BigInt(cell.textContent.replaceAll(",", "")) : cell.textContent;
}

// The column and direction of each table that its reader has sorted, by its id.
const sortings = new Map();

function sort(table) {
  const [column, direction] = sortings.get(table.id);
  const headings = [...table.tHead.rows[0].cells];
  headings.forEach(other => other.removeAttribute("aria-sort"));
  headings[column].setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const rows = [...table.tBodies[0].rows].map(row => [sortKey(row.cells[column]), row]);
  rows.sort(([a], [b]) => direction * (a < b ? -1 : a > b ? 1 : 0));
  table.tBodies[0].append(...rows.map(([, row]) => row));
}

function makeSortable(table) {
  [...table.tHead.rows[0].cells].forEach((heading, column) => {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => {
      sortings.set(table.id, [column, heading.getAttribute("aria-sort") === "ascending" ? -1 : 1]);
      sort(table);
    });
  });
  if (sortings.has(table.id)) sort(table);
}

// A frame is a caption, and then the index, x and y of each piece that it moves.
function makePlayable(scene) {
  const frames = JSON.parse(scene.dataset.frames);
  const last = frames.length - 1;
  const pieces = scene.querySelector(".pieces").children;
  const slider = scene.querySelector("input");
  const playButton = scene.querySelector("[data-do=play]");
  let timer = 0;

  function show(wanted) {
    const step = Math.max(0, Math.min(last, wanted));
    for (const frame of frames.slice(0, step + 1)) {
      for (let i = 1; i < frame.length; i += 3) {
        pieces[frame[i]].style.transform = `translate(${frame[i + 1]}px, ${frame[i + 2]}px)`;
      }
    }
    slider.value = step;
    scene.querySelector("output").textContent = frames[step][0];
    if (step === last) pause();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    playButton.textContent = "Play";
  }

  function play() {
    if (slider.valueAsNumber === last) show(0);
    timer = setInterval(() => show(slider.valueAsNumber + 1), last > 100 ? 220 : 500);
    playButton.textContent = "Pause";
  }

  function goTo(step) {
    pause();
    show(step);
  }

  playButton.onclick = () => (timer ? pause() : play());
  scene.querySelector("[data-do=start]").onclick = () => goTo(0);
  scene.querySelector("[data-do=back]").onclick = () => goTo(slider.valueAsNumber - 1);
  scene.querySelector("[data-do=next]").onclick = () => goTo(slider.valueAsNumber + 1);
  slider.oninput = () => goTo(slider.valueAsNumber);
  slider.max = last;
  scene.querySelector(".player").hidden = false;
  show(scene.closest(".boards") ? 0 : last);
}

function enliven(part) {
  const within = selector => [part, ...part.querySelectorAll(selector)].filter(element => element.matches(selector));
  within(".sortable").forEach(makeSortable);
  within("[data-frames]").forEach(makePlayable);
}

// What the server sent, before any script has changed it.
let served = document.querySelector("main").cloneNode(true);
enliven(document.body);
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach(details => (details.open = true)));
