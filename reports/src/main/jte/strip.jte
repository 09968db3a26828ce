@import dev.benares.core.engine.Drawing
@import dev.benares.report.html.*
@param Film film
!{Drawing start = film.start(); var stills = film.stills(); int across = start.width() > 300 ? 2 : 4; int width = Math.max(start.width(), 160) + 24; int height = start.height() + 44; int down = (stills.size() + across - 1) / across;}
<svg xmlns="http://www.w3.org/2000/svg" class="drawing" role="img" aria-label="The solution, position by position" width="${across * width}" height="${down * height}" viewBox="0 0 ${across * width} ${down * height}">
  @for(int i = 0; i < stills.size(); i++)
    !{Drawing drawing = film.frames().get(stills.get(i));}
    <g transform="translate(${i % across * width + (width - start.width()) / 2} ${i / across * height + 28})">
      <g class="caption"><text x="${start.width() / 2}" y="-8" font-size="14">${film.captionOf(stills.get(i))}</text></g>
      @for(Drawing.Box box : drawing.fixed())@template.box(box)@endfor
      @for(Drawing.Box box : drawing.pieces())@template.box(box)@endfor
    </g>
  @endfor
</svg>
