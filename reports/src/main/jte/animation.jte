@import dev.benares.core.engine.Drawing
@import dev.benares.report.html.*
@param Film film
!{Drawing drawing = film.start();}
<svg xmlns="http://www.w3.org/2000/svg" class="drawing" role="img" aria-label="${drawing.description()}" width="${drawing.width() * 5 / 4}" height="${drawing.height() * 5 / 4}" viewBox="0 0 ${drawing.width()} ${drawing.height()}">
  @for(Drawing.Box box : drawing.fixed())@template.box(box)@endfor
  @for(int i = 0; i < drawing.pieces().size(); i++)
    !{int piece = i;}
    @template.box(box = drawing.pieces().get(piece), motion = @`<animateTransform attributeName="transform" type="translate" dur="${film.duration()}" repeatCount="indefinite" keyTimes="${film.times(piece)}" values="${film.places(piece)}"/>`)
  @endfor
</svg>
