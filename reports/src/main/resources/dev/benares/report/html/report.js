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

// Cards are ordered by style and never moved, since a live page finds them again by their places.
function makeBrowsable(atlas) {
  const [find, order, count] = atlas.querySelectorAll(".controls :is(input, select, output)");

  function show() {
    const cards = [...atlas.querySelectorAll(".sequence")];
    const words = find.value.toLowerCase().split(/[\s,;]+/).filter(word => word);
    const terms = words.filter(word => /^\d+$/.test(word)).join(" ");
    const others = words.filter(word => !/^\d+$/.test(word));
    const value = card => (order.value.startsWith("-") ? -1 : 1) * card.dataset[order.value.replace("-", "")];
    cards.sort((a, b) => value(a) - value(b)).forEach((card, place) => {
      const own = ` ${card.querySelector(".terms").textContent.replace(/[,;]/g, "")} `;
      const labels = [...card.querySelectorAll("a")].map(link => `${link.title} ${link.firstElementChild.ariaLabel ?? link.textContent} ${card.querySelector("small").textContent}`.toLowerCase());
      card.style.order = place;
      card.hidden = (terms !== "" && !own.includes(` ${terms} `)) || !labels.some(label => others.every(word => label.includes(word)));
    });
    count.textContent = `${cards.filter(card => !card.hidden).length} shown`;
  }

  atlas.querySelector(".controls").hidden = false;
  atlas.oninput = () => {
    choose(atlas.id, [find.value, order.value]);
    show();
  };
  if (choices[atlas.id]) {
    [find.value, order.value] = choices[atlas.id];
    show();
  }
}

// A frame is a caption, the position in words, and then the index, x and y of each piece that it moves.
function makePlayable(scene) {
  const frames = JSON.parse(scene.dataset.frames);
  const last = frames.length - 1;
  const pieces = scene.querySelector(".pieces").children;
  const slider = scene.querySelector("input");
  const buttons = Object.fromEntries([...scene.querySelectorAll("button")].map(button => [button.dataset.do, button]));
  let timer = 0;

  function show(wanted) {
    const step = Math.max(0, Math.min(last, wanted));
    for (const frame of frames.slice(0, step + 1)) {
      for (let i = 2; i < frame.length; i += 3) {
        pieces[frame[i]].style.transform = `translate(${frame[i + 1]}px, ${frame[i + 2]}px)`;
      }
    }
    const [caption, position] = frames[step];
    slider.value = step;
    scene.querySelector("output").textContent = caption;
    scene.querySelector(".position").textContent = position;
    scene.querySelector("svg").ariaLabel = `${caption}. ${position}`;
    const focused = document.activeElement;
    buttons.start.disabled = buttons.back.disabled = step === 0;
    buttons.next.disabled = step === last;
    // A disabled button hears no keys.
    if (focused.disabled) scene.focus({preventScroll: true});
    if (step === last) pause();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    buttons.play.textContent = "Play";
  }

  function play() {
    if (slider.valueAsNumber === last) show(0);
    timer = setInterval(() => show(slider.valueAsNumber + 1), last > 100 ? 220 : 500);
    buttons.play.textContent = "Pause";
  }

  function goTo(step) {
    pause();
    show(step);
  }

  buttons.play.onclick = () => (timer ? pause() : play());
  buttons.start.onclick = () => goTo(0);
  buttons.back.onclick = () => goTo(slider.valueAsNumber - 1);
  buttons.next.onclick = () => goTo(slider.valueAsNumber + 1);
  slider.oninput = () => goTo(slider.valueAsNumber);
  scene.tabIndex = -1;
  scene.onkeydown = event => {
    const step = {ArrowLeft: slider.valueAsNumber - 1, ArrowRight: slider.valueAsNumber + 1, Home: 0, End: last}[event.key];
    if (step !== undefined && !event.altKey && !event.metaKey) {
      event.preventDefault();
      goTo(step);
    }
  };
  slider.max = last;
  scene.querySelector(".player").hidden = false;
  show(0);
}

function enliven(part) {
  const within = selector => [part, ...part.querySelectorAll(selector)].filter(element => element.matches(selector));
  within(".sortable").forEach(makeSortable);
  within(".atlas").forEach(makeBrowsable);
  within("[data-frames]").forEach(makePlayable);
}

// What the server sent, before any script has changed it.
let served = document.querySelector("main").cloneNode(true);
enliven(document.body);
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach(details => (details.open = true)));
