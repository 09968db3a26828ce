@import dev.benares.report.html.*
@param GraphDrawing graph
<figure class="picker">
  <svg xmlns="http://www.w3.org/2000/svg" class="graph" role="group" aria-label="The arcs to find" viewBox="0 0 ${GraphDrawing.SIZE} ${GraphDrawing.SIZE}">
    @for(String arc : graph.arcs())
      <g role="checkbox" aria-checked="false" tabindex="0" aria-label="${arc.charAt(0)} to ${arc.charAt(1)}" data-arc="${arc}"><path class="grip" d="${graph.grip(arc)}"/><path class="heads" d="${graph.head(arc)}"/></g><path class="arcs" d="${graph.line(arc)}"/>
    @endfor
    @template.pegs(graph)
  </svg>
  <figcaption>Click an arrowhead to allow that move.</figcaption>
</figure>
