@import dev.benares.report.charts.*
@param Chart chart
<svg xmlns="http://www.w3.org/2000/svg" class="chart" role="img" aria-label="${chart.title()}" width="${Chart.WIDTH}" height="${chart.height()}" viewBox="0 0 ${Chart.WIDTH} ${chart.height()}">
  <text class="axis-title" x="0" y="12">${chart.y().title()}</text>
  @for(Axis.Tick tick : chart.y().ticks())
    <text x="${Chart.LEFT - 6}" y="${Math.round(Chart.down(tick.share())) + 4}" text-anchor="end">${tick.label()}</text>
  @endfor
  @for(Axis.Tick tick : chart.x().ticks())
    <text x="${Chart.across(tick.share())}" y="${Chart.BOTTOM + 17}" text-anchor="middle">${tick.label()}</text>
  @endfor
  <path class="grid" d="${chart.grid()}"/><path class="axis" d="${chart.baseline()}"/>
  <text class="axis-title" x="${Chart.across(0.5)}" y="${Chart.HEIGHT - 4}" text-anchor="middle">${chart.x().title()}</text>
  @for(Plot series : chart.series())
    <g class="${series.cssClass()}">
      @if(series.isLine())
        <path d="${chart.path(series)}"/>
      @else
        @for(Plot.Point point : series.points())
          <path transform="translate(${chart.at(point)})" d="${series.marker()}"><title>${point.label()}</title></path>
        @endfor
      @endif
    </g>
  @endfor
  @for(Chart.PlacedTag placed : chart.placedTags())
    <rect class="backdrop" x="${Math.round(placed.x())}" y="${placed.y() - 10}" width="${Chart.LETTER_WIDTH * placed.tag().text().length()}" height="12"/><text class="line-name ${placed.tag().plot().colourClass()}" x="${Math.round(placed.x())}" y="${placed.y()}">${placed.tag().text()}</text>
  @endfor
  @for(Chart.Key key : chart.keys())
    <g class="key ${key.series().cssClass()}" transform="translate(${key.x()} ${key.y()})">
      <path transform="translate(8 0)" d="${key.series().isLine() ? "M-8 0h16" : key.series().marker()}"/>@for(int line = 0; line < key.lines().size(); line++)<text x="20" y="${4 + line * Chart.KEY_LINE}">${key.lines().get(line)}</text>@endfor
    </g>
  @endfor
</svg>
