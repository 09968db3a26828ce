const PEGS = "ABCDEFGH";

// The arcs that a rule's name stands for.
function arcsOfRule(rule, pegs) {
  const allows = {
    CLASSIC: () => true,
    CYCLIC: (from, to) => to === (from + 1) % pegs.length,
    ADJACENT: (from, to) => Math.abs(from - to) === 1,
    STAR: (from, to) => from === 0 || to === 0,
  }[rule];
  return pegs.flatMap((tail, from) => pegs.filter((tip, to) => from !== to && allows(from, to)).map(tip => tail + tip));
}

// Of a text in capitals that was copied from a title or a command, keeps what says which tower it is.
// A rule's name becomes its arcs on the given pegs, and --start and --goal become "FROM A TO D".
function withoutLabels(text, pegs) {
  return text
    .replace(/\b(TOWER OF )?HANOI\b|(--)?\b(ARCS|RULE)\b\s*=?|\//g, " ")
    .replace(/\b(CLASSIC|CYCLIC|ADJACENT|STAR)\b/, rule => arcsOfRule(rule, pegs.slice(0, text.match(/(\d) PEGS/)?.[1])).join(" "))
    .replace(/\d PEGS\b|--PEGS[ =]\d/g, " ")
    .replace(/(?:--START[ =]([A-H])\s+)?--GOAL[ =]([A-H])\s*$/, (all, start, goal) => ` FROM ${start ?? "A"} TO ${goal}`);
}

// Writes every arrow as > or <, or as ~ for both ways. So (A,B) and A → B become A>B, and A-B becomes A~B; but AB-BC is two arcs.
function withPlainArrows(text) {
  const plain = text
    .replace(/(?<=\b[A-H]{2})-(?=[A-H]{2}\b)/g, " ")
    .replace(/[([{]\s*["']?(\w)["']?\s*,\s*["']?(\w)["']?\s*[)\]}]/g, " $1>$2 ")
    .replace(/[()[\]{}"'“”]/g, " ")
    .replace(/\s*(<[-=–—]*>|[↔⇄⇆⟷⇔])\s*/g, "~")
    .replace(/\s*([-=–—]*>|[→⟶⇒])\s*/g, ">")
    .replace(/\s*(<[-=–—]*|[←⟵⇐])\s*/g, "<")
    .replace(/\s*[-–—]+\s*/g, "~");
  // Numbers alone are terms. Beside an arrow they are pegs, counted from 1 unless there is a 0.
  return /[<>~]|\bTO\b/.test(plain) ? plain.replace(/\d/g, digit => PEGS[digit - (plain.includes("0") ? 0 : 1)]) : plain;
}

// Reads the arcs in a text, however they are written: AB, A B, A->B, B<-A, A to B, (A,B), 1->2 or a chain such as A->B->C.
// Null if the text holds anything else.
function readArcs(text, pegs) {
  const plain = withPlainArrows(withoutLabels(text.toUpperCase(), pegs));
  // "From A to D" after other arcs is the start and the goal. So is "A to D" after arcs such as AB; after arrows it is one more arc.
  const [, others, from, start, goal] = plain.match(/^(.*?)[\s,;]+(FROM\s+)?([A-H])\s+TO\s+([A-H])[\s.]*$/) ?? [];
  const hasEnds = others !== undefined && !/\bTO\b/.test(others) && (/\b[A-H]{2}\b/.test(others) || (Boolean(from) && /[<>~]/.test(others)));
  const words = (hasEnds ? others : plain)
    .replace(/\s+TO\s+/g, ">")
    .replace(/\bAND\b|\bFROM\b|\.\s*$/g, " ")
    .replace(/(?<![\w<>~])([A-H]) +([A-H])(?![\w<>~])/g, "$1$2")
    .split(/[\s,;]+/).filter(word => word);
  // The last arc may be half typed.
  if (words.length) words.push(words.pop().replace(/^[A-H][<>~]?$|[<>~]$/, ""));
  const arcs = new Set();
  for (const word of words.filter(word => word).map(word => word.replace(/^([A-H])([A-H])$/, "$1>$2"))) {
    if (!/^[A-H]([<>~][A-H])+$/.test(word)) return null;
    for (let i = 0; i + 2 < word.length; i += 2) {
      if (word[i + 1] !== "<") arcs.add(word[i] + word[i + 2]);
      if (word[i + 1] !== ">") arcs.add(word[i + 2] + word[i]);
    }
  }
  return words.length ? {arcs: [...arcs].sort(), ...(hasEnds && {start, goal})} : null;
}

// Finds other letters for the reader's pegs, by which its start, its goal and each of its arcs is the tower's. It keeps what letters it can.
function relettering(wanted, drawing) {
  const [, listed, start, goal] = drawing.ariaLabel.match(/^(.*), (.*) to (.*)$/);
  const own = [...PEGS.slice(0, drawing.querySelectorAll("circle").length)];
  const ends = [[wanted.start, start], [wanted.goal || own.at(-1), goal]];
  const arcs = listed.split(" ");
  // A tower whose ends are positions is known only by its own letters.
  const fixed = start.length > 1 || goal.length > 1;

  function extend(names) {
    const fits = wanted.arcs.every(([from, to]) => !names[from] || !names[to] || arcs.includes(names[from] + names[to]))
      && (fixed || ends.every(([peg, end]) => !names[peg] || names[peg] === end));
    const peg = own.find(other => !names[other]);
    if (!fits || !peg) return fits ? names : null;
    for (const name of new Set(fixed ? [peg] : [peg, ...own])) {
      const found = !Object.values(names).includes(name) && extend({...names, [peg]: name});
      if (found) return found;
    }
    return null;
  }

  const names = [...wanted.arcs.join(""), ...ends.map(([peg]) => peg)].every(peg => own.includes(peg)) && extend({});
  return names ? {exact: arcs.length === wanted.arcs.length, changed: own.filter(peg => names[peg] !== peg).map(peg => [peg, names[peg]])} : null;
}

// The one tower that has exactly the wanted arcs; or else those that have more, and that the reader's other choices allow.
function findTowers(wanted, links, allowed) {
  const matches = links.filter(link => link.querySelector("svg"))
    .map(link => ({link, ...relettering(wanted, link.querySelector("svg"))})).filter(match => match.changed);
  const [best] = matches.filter(match => match.exact).sort((a, b) => a.changed.length - b.changed.length);
  if (!best) {
    const larger = matches.map(match => match.link).filter(link => allowed.has(link));
    const more = larger.length ? ` ${larger.length} ${larger.length === 1 ? "has" : "have"} them and more, in some lettering.` : "";
    return {links: larger, message: `No tower here has just these arcs.${more}`};
  }
  const letters = best.changed.map(([yours, its]) => `your ${yours} is its ${its}`).join(", ");
  return {links: [best.link], found: best.link, message: `Found: ${best.link.querySelector("svg").ariaLabel}. ${letters ? `Relettered: ${letters}.` : "It has your letters."}`};
}

// Numbers are terms that follow one another, with or without commas in them. Other words are looked for in a puzzle's label.
function findByWords(text, links) {
  const words = text.toLowerCase().split(/[\s;]+/).map(word => word.replace(/^,|,$/g, "")).filter(word => word);
  const numbers = words.filter(word => /^[\d,]+$/.test(word)).join(" ");
  const labelled = link => `${link.title} ${link.textContent} ${link.closest(".sequence").querySelector("p").textContent}`.toLowerCase();
  const termsOf = link => ` ${link.closest(".sequence").querySelector(".terms").textContent.replace(/[,;]/g, "")} `;
  const found = links.filter(link => link.title.toLowerCase().includes(text.toLowerCase().trim()) && /[a-z]/i.test(text)
    || ((!numbers || ["", " "].some(comma => termsOf(link).includes(` ${numbers.replaceAll(",", comma)} `)))
      && words.every(word => /^[\d,]+$/.test(word) || labelled(link).includes(word))));
  return {links: found, message: `${found.length} of ${links.length} shown${found.length ? "" : ". Write arcs as in AB, B->C or C-D, and terms as in 1 3 7."}`};
}

// Cards are ordered by style and never moved, since a live page finds them again by their places.
function makeBrowsable(atlas) {
  const finder = atlas.querySelector(".finder");
  const fields = Object.fromEntries([...finder.querySelectorAll("[name]")].map(field => [field.name, field]));
  const boxes = [...finder.querySelectorAll("[data-arc]")];

  function show() {
    const cards = [...atlas.querySelectorAll(".sequence")];
    const all = [...atlas.querySelectorAll(".sequence a")];
    const links = all.filter(link => !fields.law.value || link.closest(".sequence").dataset.law === fields.law.value);
    const typed = boxes.length ? readArcs(fields.find.value, [...fields.start.options].map(option => option.value)) : null;
    // The lists show the ends that were typed, and so keep them when an arc is clicked.
    if (typed?.goal) [fields.start.value, fields.goal.value] = [typed.start, typed.goal];
    const result = typed?.arcs.length
      ? findTowers({start: fields.start.value, goal: fields.goal.value, ...typed}, all, new Set(links))
      : findByWords(typed ? "" : fields.find.value, links);
    const shown = new Set(result.links);
    const order = fields.order.value;
    const value = card => (order.startsWith("-") ? -1 : 1) * card.dataset[order.replace("-", "")];
    cards.sort((a, b) => value(a) - value(b)).forEach((card, place) => {
      card.style.order = place;
      card.querySelectorAll("a").forEach(link => {
        link.hidden = !shown.has(link);
        link.classList.toggle("found", link === result.found);
      });
      card.hidden = !card.querySelector("a:not([hidden])");
    });
    boxes.forEach(box => (box.ariaChecked = typed?.arcs.includes(box.dataset.arc) ?? false));
    finder.querySelector("output").textContent = result.message;
  }

  finder.oninput = () => {
    choose(atlas.id, Object.values(fields).map(field => field.value));
    show();
  };
  for (const box of boxes) {
    box.onclick = () => {
      fields.find.value = boxes.filter(other => (other.ariaChecked === "true") !== (other === box)).map(other => other.dataset.arc).join(" ");
      finder.oninput();
    };
    box.onkeydown = event => {
      if (event.key === " " || event.key === "Enter") {
        event.preventDefault();
        box.onclick();
      }
    };
  }
  finder.hidden = false;
  if (choices[atlas.id]) {
    Object.values(fields).forEach((field, i) => (field.value = choices[atlas.id][i]));
    show();
  }
}

behaviours[".atlas"] = makeBrowsable;
