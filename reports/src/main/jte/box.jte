@import dev.benares.core.engine.Drawing
@param Drawing.Box box
@param gg.jte.Content motion = null
<g class="${box.cssClass()}" transform="translate(${box.x()} ${box.y()})">
  @if(box.width() > 0)<rect x="${box.width() / -2.0}" y="${box.height() / -2.0}" width="${box.width()}" height="${box.height()}" rx="${box.radius()}"/>@endif
  @if(!box.label().isEmpty())<text dy=".35em" font-size="${box.width() > 0 ? 12 : box.height()}">${box.label()}</text>@endif
  @if(motion != null)${motion}@endif
</g>
