@import dev.benares.report.html.*
@param GraphDrawing graph
@for(GraphDrawing.Peg peg : graph.places())<g class="${peg.cssClass()}"><circle cx="${peg.x()}" cy="${peg.y()}" r="${GraphDrawing.PEG_RADIUS}"/><text x="${peg.x()}" y="${peg.y() + 4}">${peg.name()}</text></g>@endfor
