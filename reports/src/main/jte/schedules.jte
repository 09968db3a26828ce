@import dev.benares.core.runs.*
@import dev.benares.core.status.*
@param java.util.List<ScheduleState> schedules
@if(!schedules.isEmpty())
  <section id="schedules">
    <h2>Schedules</h2>
    <div class="cards">
      @for(ScheduleState schedule : schedules)
        <div class="card${schedule.failing() || schedule.overdueSince() != null ? " bad" : ""}">
          <h3><bdi>${schedule.name()}</bdi></h3>
          <dl>
            <dt>command</dt><dd><code>${schedule.command()}</code></dd>
            <dt>when</dt><dd>${schedule.when()}</dd>
            <dt>next</dt><dd>${schedule.nextText()}</dd>
            <dt>last outcome</dt><dd class="${schedule.failing() ? "verdict" : null}">${schedule.lastText()}</dd>
          </dl>
          <ul class="log">
            @for(Firing firing : schedule.firings())
              <li class="${firing.outcome() == Firing.Outcome.FAILED ? "bad" : null}"><time>${schedule.time(firing.dueAt())}</time> <b class="verdict">${firing.outcome().toString()}</b> <span>${firing.detail()}</span></li>
            @endfor
          </ul>
        </div>
      @endfor
    </div>
  </section>
@endif
