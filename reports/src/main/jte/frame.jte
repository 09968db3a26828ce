@import dev.benares.report.html.*
@param FigureFrame frame
!{var lines = frame.lines();}
<svg xmlns="http://www.w3.org/2000/svg" width="${frame.width()}" height="${frame.height()}" viewBox="0 0 ${frame.width()} ${frame.height()}" font-family="sans-serif" stroke="none"><title>${frame.title()}</title>
<rect width="100%" height="100%" fill="#fff"/>
@for(int line = 0; line < lines.size(); line++)<text x="${FigureFrame.MARGIN}" y="${FigureFrame.MARGIN + 12 + line * FigureFrame.LINE}" font-size="14" font-weight="600" fill="#1d2228">${lines.get(line)}</text>@endfor
<g transform="translate(${frame.left()} ${frame.top()})">$unsafe{frame.picture()}</g>
</svg>
