@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param Timeline timeline
@param Run run
@param Pictures pictures
!{String units = run.plan().kind().unit() + "s";}
<section id="attempts">
  <h2>Attempts</h2>
  <div class="card">
    @if(timeline.attempts().size() > 1)
      @template.timeline(timeline)
      <p class="files"><a href="${pictures.add("attempts", "Its attempts", "timeline", timeline)}">SVG</a></p>
    @endif
    <div class="fitted">
      <table>
        <thead><tr><th class="n">Attempt</th><th>Ended</th><th>Began</th><th class="n">Worked</th><th class="n">${Titles.capitalized(units)}</th><th class="n">Rate</th><th class="n">Threads</th></tr></thead>
        <tbody>
        @for(Attempt attempt : timeline.shown())
          <tr><td class="n head">${attempt.number()}</td><td>${Timeline.ending(attempt)}</td><td data-label="began">${Figures.instant(attempt.startedAt())}</td><td class="n" data-label="worked">${Figures.duration(Figures.seconds(attempt.elapsed()))}</td><td class="n" data-label="${units}">${Figures.count(attempt.moves())}</td><td class="n" data-label="rate">${timeline.rateOf(attempt, run)}</td><td class="n" data-label="threads">${attempt.threads()}</td></tr>
        @endfor
        </tbody>
      </table>
    </div>
    @if(timeline.shown().size() < timeline.attempts().size())<p class="note">The last ${timeline.shown().size()} of ${timeline.attempts().size()}.</p>@endif
  </div>
</section>
