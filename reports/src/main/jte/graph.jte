@import dev.benares.report.html.*
@param GraphDrawing graph
<svg xmlns="http://www.w3.org/2000/svg" class="graph" role="img" aria-label="${graph.description()}" viewBox="0 0 ${GraphDrawing.SIZE} ${GraphDrawing.SIZE}"><path class="arcs" d="${graph.lines()}"/><path class="heads" d="${graph.heads()}"/>@for(GraphDrawing.Peg peg : graph.places())<g class="${peg.cssClass()}"><circle cx="${peg.x()}" cy="${peg.y()}" r="${GraphDrawing.PEG_RADIUS}"/><text x="${peg.x()}" y="${peg.y() + 4}">${peg.name()}</text></g>@endfor</svg>
