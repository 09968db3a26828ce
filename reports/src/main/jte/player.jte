@import dev.benares.report.html.*
@param Film film
<div class="scene" data-frames="${film.json()}">
  @template.drawing(film.start())
  <p class="note position">${film.start().description()}</p>
  <div class="player" hidden>
    <output aria-live="polite"></output>
    <input type="range" min="0" aria-label="Move">
    <button data-do="start">Start</button>
    <button data-do="back">Back</button>
    <button data-do="play">Play</button>
    <button data-do="next">Next</button>
    <label>Speed <select>@for(int speed : java.util.List.of(1, 2, 5, 10, 30))<option value="${speed}" selected="${speed == film.usualSpeed()}">${speed} a second</option>@endfor</select></label>
    <button data-do="full">Full screen</button>
    <p class="note keys">Keys: <kbd>Space</kbd> plays, <kbd>←</kbd> <kbd>→</kbd> step, <kbd>Home</kbd> <kbd>End</kbd> jump, <kbd>+</kbd> <kbd>−</kbd> speed, <kbd>F</kbd> full screen.</p>
  </div>
</div>
