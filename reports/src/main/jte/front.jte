@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@import dev.benares.core.status.*

@param Front front
!{Status status = front.status();}
@template.layout(title = status.headline(), root = "", edition = new Edition(status.at(), Edition.Kind.LIVE), content = @`
  <section id="answer" class="answer ${status.isOk() ? "good" : "bad"}">
    <h1>${status.isOk() ? "✓" : "✗"} ${status.headline()}</h1>
    @for(Problem problem : status.problems().subList(0, Math.min(20, status.problems().size())))
      <p class="problem">${problem.what()}@if(problem.run() != null && problem.kind() != Event.Kind.DAMAGED) <a href="runs/${problem.run()}.html">Its page</a>@endif</p>
      <p class="remedy">${problem.remedy()}</p>
    @endfor
    <ul class="counts">
      <li><b>${status.running().size()}</b> running</li>
      <li><b>${Figures.count(front.queued())}</b> queued</li>
      <li><b>${Figures.count(status.waiting() - front.queued())}</b> begun and waiting</li>
      <li><b>${status.schedulerRuns() ? "✓" : "no"}</b> scheduler</li>
      @if(status.freeBytes() != null)<li><b>${Figures.bytes(java.math.BigInteger.valueOf(status.freeBytes()))}</b> of disk free</li>@endif
    </ul>
  </section>
  <section id="running">
    <h2>Running</h2>
    <div class="cards wide">
      @if(status.isIdle())<p class="lead">Nothing is running.</p>@endif
      @for(Front.Card card : front.cards())
        <div class="card activity" id="job-${card.job().id()}">
          @if(card.isOfOneRun())
            @template.activity(card.running().get(0), true)
          @else
            <h3>Job ${card.job().id()}: ${card.job().command()}@if(card.job().name() != null) <a href="index.html${RunFilter.named(card.job().name()).query()}"><bdi>${card.job().name()}</bdi></a>@endif · ${card.job().status().toString()}</h3>
            <dl><dt>runs</dt><dd>${card.job().progress()}</dd>@for(var series : card.series())<dt><bdi>${series.getKey()}</bdi></dt><dd>${series.getValue()}</dd>@endfor</dl>
            @for(Activity activity : card.running())<div>@template.activity(activity, false)</div>@endfor
          @endif
        </div>
      @endfor
      @for(Activity activity : front.others())<div class="card activity">@template.activity(activity, true)</div>@endfor
    </div>
  </section>
  @template.schedules(status.schedules())
  @if(!status.workers().isEmpty())
    <section id="workers">
      <h2>Workers</h2>
      <ul class="card log">
        @for(WorkerState worker : status.workers())
          <li><time>${Figures.instant(worker.seenAt())}</time> <b><bdi>${worker.name()}</bdi></b> <span>${Figures.count(worker.moves(), "move")} committed</span></li>
        @endfor
      </ul>
    </section>
  @endif
  <section id="events">
    <h2>Recent events</h2>
    <ul class="card log">
      @for(Event event : status.events())
        <li class="${event.kind().isAlarm() ? "bad" : null}"><time>${Figures.instant(event.at())}</time> <b class="verdict">${event.kind().toString()}</b> <span>@if(event.schedule() != null)[<bdi>${event.schedule()}</bdi>] @endif${event.text()}</span></li>
      @else
        <li>Nothing has happened yet.</li>
      @endfor
    </ul>
  </section>
`)
