@import dev.benares.core.engine.Drawing
@import dev.benares.report.html.*
@param Drawing drawing
@param Pictures pictures
<%-- Names its files, and begins their titles. --%>
@param String name
@param Film film
@param String whyStill
!{String title = Titles.capitalized(name);}
@if(film == null)
  <div class="scene">
    @template.drawing(drawing)
    <p class="note position">${drawing.description()}</p>
    <p class="note still">${whyStill}</p>
  </div>
  <p class="files"><a href="${pictures.add(name, title + ". " + drawing.description(), "drawing", drawing)}">SVG</a></p>
@else
  @template.player(film)
  <p class="files"><a href="${pictures.add(name, title + ", move by move", "strip", film)}">SVG</a> <a href="${pictures.add(name + " moves", title + ", as its moves are played", "animation", film)}">Animated SVG</a></p>
@endif
