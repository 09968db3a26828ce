@import dev.benares.core.engine.Drawing
@import dev.benares.report.html.*
@param Drawing drawing
@param Pictures pictures
@param String name
@param Film film = null
@param String whyStill = null
!{Drawing first = film == null ? drawing : film.start();}
<div class="scene" data-frames="${film == null ? null : film.json()}">
  @template.drawing(first)
  <p class="note position">${first.description()}</p>
  @if(film != null)
    <div class="player" hidden>
      <output aria-live="polite"></output>
      <input type="range" min="0" aria-label="Move">
      <button data-do="start">Start</button>
      <button data-do="back">Back</button>
      <button data-do="play">Play</button>
      <button data-do="next">Next</button>
    </div>
  @elseif(whyStill != null)
    <p class="note still">${whyStill}</p>
  @endif
  <p class="files"><a href="${film == null ? pictures.add(name, drawing.description(), "drawing", drawing) : pictures.add(name, "The solution, position by position", "strip", film)}">SVG</a>@if(film != null) <a href="${pictures.add(name + " moves", "The solution, move by move", "animation", film)}">Animated SVG</a>@endif</p>
</div>
