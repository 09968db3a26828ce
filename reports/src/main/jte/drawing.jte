@import dev.benares.core.engine.Drawing
@param Drawing drawing
<svg xmlns="http://www.w3.org/2000/svg" class="drawing" role="img" aria-label="${drawing.description()}" width="${drawing.width() * 5 / 4}" height="${drawing.height() * 5 / 4}" viewBox="0 0 ${drawing.width()} ${drawing.height()}">
  @for(Drawing.Box box : drawing.fixed())@template.box(box)@endfor
  <g class="pieces">@for(Drawing.Box box : drawing.pieces())@template.box(box)@endfor</g>
</svg>
