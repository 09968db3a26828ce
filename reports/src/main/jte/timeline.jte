@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param Timeline timeline
!{var start = timeline.start(); var whole = java.time.Duration.between(start, timeline.end());}
<svg xmlns="http://www.w3.org/2000/svg" width="640" height="62" class="timeline" role="img" aria-label="Attempts on a timeline">
  <line x1="0" x2="100%" y1="29" y2="29"/>
  @for(Attempt attempt : timeline.shown())
    <rect x="${Timeline.place(start, attempt.startedAt(), whole)}" width="${Timeline.width(attempt.startedAt(), attempt.seenAt(), whole)}" y="20" height="18"><title>Attempt ${attempt.number()}: ${Timeline.ending(attempt)}</title></rect>
    @if(timeline.shown().size() <= 30 || attempt.status() != RunStatus.PAUSED)
      <text class="${attempt.status().toString()}" x="${Timeline.place(start, attempt.seenAt(), whole)}" y="14">${Timeline.ending(attempt).substring(0, 1)}</text>
    @endif
  @endfor
  <text class="end" y="56">${Figures.instant(start)}</text><text class="end last" x="100%" y="56">${Figures.instant(timeline.end())}</text>
</svg>
