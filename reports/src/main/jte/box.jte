@import dev.benares.core.engine.Drawing
@param Drawing.Box box
<g class="${box.cssClass()}" transform="translate(${box.x()} ${box.y()})">
  <rect x="${box.width() / -2.0}" y="${box.height() / -2.0}" width="${box.width()}" height="${box.height()}" rx="${box.radius()}"/>
  @if(!box.label().isEmpty())<text dy=".35em">${box.label()}</text>@endif
</g>
