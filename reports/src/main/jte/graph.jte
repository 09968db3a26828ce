@import dev.benares.report.html.*
@param GraphDrawing graph
<svg xmlns="http://www.w3.org/2000/svg" class="graph" role="img" aria-label="${graph.description()}" viewBox="0 0 ${GraphDrawing.SIZE} ${GraphDrawing.SIZE}"><path class="arcs" d="${graph.lines()}"/><path class="heads" d="${graph.heads()}"/>@template.pegs(graph)</svg>
