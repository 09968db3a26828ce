// For each step, `moved` has the index, x and y of each piece that it moves. Step 0 is the start.
function makePlayable(scene) {
  const {first, moves, positions, moved} = JSON.parse(scene.dataset.frames);
  const last = moves.length;
  const pieces = scene.querySelector(".pieces").children;
  const slider = scene.querySelector("input");
  const speed = scene.querySelector("select");
  const buttons = Object.fromEntries([...scene.querySelectorAll("button")].map(button => [button.dataset.do, button]));
  let timer = 0;

  function show(wanted) {
    const step = Math.max(0, Math.min(last, wanted));
    for (const frame of moved.slice(0, step + 1)) {
      for (let i = 0; i < frame.length; i += 3) {
        pieces[frame[i]].style.transform = `translate(${frame[i + 1]}px, ${frame[i + 2]}px)`;
      }
    }
    const caption = step === 0 ? "The start" : `Move ${(BigInt(first) + BigInt(step - 1)).toLocaleString("en")}: ${moves[step - 1]}`;
    const position = positions[step];
    slider.value = step;
    scene.querySelector("output").textContent = caption;
    scene.querySelector(".position").textContent = position;
    scene.querySelector("svg").ariaLabel = `${caption}. ${position}`;
    const focused = document.activeElement;
    buttons.start.disabled = buttons.back.disabled = step === 0;
    buttons.next.disabled = step === last;
    // A disabled button hears no keys.
    if (focused.disabled) scene.focus({preventScroll: true});
    if (step === last || !scene.isConnected) pause();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    buttons.play.textContent = "Play";
  }

  function play() {
    pause();
    if (slider.valueAsNumber === last) show(0);
    timer = setInterval(() => show(slider.valueAsNumber + 1), 1000 / speed.value);
    buttons.play.textContent = "Pause";
  }

  function goTo(step) {
    pause();
    show(step);
  }

  function changeSpeed(by) {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
    scene.style.setProperty("--glide", `${Math.min(0.2, 0.8 / speed.value)}s`);
    if (timer) play();
  }

  const actions = {
    play: () => (timer ? pause() : play()),
    start: () => goTo(0),
    back: () => goTo(slider.valueAsNumber - 1),
    next: () => goTo(slider.valueAsNumber + 1),
    end: () => goTo(last),
    faster: () => changeSpeed(1),
    slower: () => changeSpeed(-1),
    full: () => (document.fullscreenElement ? document.exitFullscreen() : scene.requestFullscreen?.()),
  };
  const keys = {" ": "play", Home: "start", ArrowLeft: "back", ArrowRight: "next", End: "end", "+": "faster", "=": "faster", "-": "slower", f: "full", F: "full"};
  Object.entries(buttons).forEach(([action, button]) => (button.onclick = actions[action]));
  slider.oninput = () => goTo(slider.valueAsNumber);
  speed.onchange = () => changeSpeed(0);
  buttons.full.hidden = !document.fullscreenEnabled;
  scene.onfullscreenchange = () => {
    buttons.full.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
    scene.focus({preventScroll: true});
  };
  scene.tabIndex = -1;
  scene.onkeydown = event => {
    // A list keeps all its keys, and a button its space.
    const taken = event.target === speed || (event.key === " " && event.target.matches("button"));
    if (keys[event.key] && !taken && !event.altKey && !event.metaKey && !event.ctrlKey) {
      event.preventDefault();
      actions[keys[event.key]]();
    }
  };
  slider.max = last;
  scene.querySelector(".player").hidden = false;
  show(0);
}

// The page of a series has a player for each of its small runs, as a JSON list of their markup in gzip and Base64.
async function unpackScenes(card) {
  const bytes = Uint8Array.from(atob(card.dataset.scenes), letter => letter.charCodeAt(0));
  const scenes = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  const choice = card.querySelector("select");
  choice.onchange = () => {
    card.lastElementChild.innerHTML = scenes[choice.selectedIndex];
    enliven(card.lastElementChild);
  };
  choice.onchange();
}

behaviours["[data-frames]"] = makePlayable;
behaviours["[data-scenes]"] = unpackScenes;

// While nothing has the focus, the keys go to a page's only player, if all of that is in sight. Otherwise they scroll.
addEventListener("keydown", event => {
  const [only, other] = document.querySelectorAll("[data-frames]");
  const box = only?.getBoundingClientRect();
  if (only && !other && event.target === document.body && box.top >= 0 && box.bottom <= innerHeight) only.onkeydown(event);
});
