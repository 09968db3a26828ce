@import dev.benares.report.html.*
@import dev.benares.report.runs.*
@param Timeline timeline
@param KindLabel kind
!{var start = timeline.start(); var whole = java.time.Duration.between(start, timeline.end());}
<section id="attempts">
  <h2>Attempts</h2>
  <div class="card">
    <svg class="timeline" role="img" aria-label="Attempts on a timeline">
      <line x1="0" x2="100%" y1="29" y2="29"/>
      @for(Attempt attempt : timeline.shown())
        <rect x="${Timeline.width(start, attempt.startedAt(), whole)}" width="${Timeline.width(attempt.startedAt(), attempt.seenAt(), whole)}" y="20" height="18"><title>Attempt ${attempt.number()}: ${Timeline.ending(attempt)}</title></rect>
        @if(timeline.shown().size() <= 30 || attempt.status() != RunStatus.PAUSED)
          <text class="${attempt.status().toString()}" x="${Timeline.width(start, attempt.seenAt(), whole)}" y="14">${Timeline.ending(attempt).substring(0, 1)}</text>
        @endif
      @endfor
    </svg>
    <p class="note ends"><time>${Figures.instant(start)}</time> <time>${Figures.instant(timeline.end())}</time></p>
    <div class="scroll tall">
      <table>
        <thead><tr><th class="n">Attempt</th><th>Ended</th><th>Began</th><th class="n">Worked</th><th class="n">${kind.unit().substring(0, 1).toUpperCase(java.util.Locale.ROOT) + kind.unit().substring(1)}s</th><th class="n">Threads</th></tr></thead>
        <tbody>
        @for(Attempt attempt : timeline.shown())
          <tr><td class="n">${attempt.number()}</td><td>${Timeline.ending(attempt)}</td><td>${Figures.instant(attempt.startedAt())}</td><td class="n">${Figures.duration(Figures.seconds(attempt.elapsed()))}</td><td class="n">${Figures.count(attempt.moves())}</td><td class="n">${attempt.threads()}</td></tr>
        @endfor
        </tbody>
      </table>
    </div>
    @if(timeline.shown().size() < timeline.attempts().size())<p class="note">The last ${timeline.shown().size()} of ${timeline.attempts().size()}.</p>@endif
  </div>
</section>
