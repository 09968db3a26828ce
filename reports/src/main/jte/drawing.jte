@import dev.benares.core.engine.Drawing
@param Drawing drawing
@param String frames = null
<div class="scene" data-frames="${frames}">
  <svg class="drawing" role="img" aria-label="${drawing.description()}" width="${drawing.width() * 5 / 4}" viewBox="0 0 ${drawing.width()} ${drawing.height()}">
    @for(Drawing.Box box : drawing.fixed())@template.box(box)@endfor
    <g class="pieces">@for(Drawing.Box box : drawing.pieces())@template.box(box)@endfor</g>
  </svg>
  @if(frames != null)
    <div class="player" hidden>
      <output aria-live="polite"></output>
      <input type="range" min="0" aria-label="Move">
      <button data-do="start">Start</button>
      <button data-do="back">Back</button>
      <button data-do="play">Play</button>
      <button data-do="next">Next</button>
    </div>
  @endif
</div>
