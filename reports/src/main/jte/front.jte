@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@import dev.benares.core.status.*

@param Front front
!{Status status = front.status(); var studies = front.studies(); var others = front.others(studies);}
@template.layout(title = status.headline(), root = "", edition = new Edition(status.at(), true), content = @`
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
      @for(Front.Study study : studies)
        <div class="card activity study">
          <h3><a href="index.html${new RunFilter(study.name(), "", "run").query()}"><bdi>${study.name()}</bdi></a></h3>
          <dl>@for(var fact : study.progress().entrySet())<dt>${fact.getKey()}</dt><dd>${fact.getValue()}</dd>@endfor</dl>
          @for(Activity activity : study.running())<div>@template.activity(activity, false)</div>@endfor
        </div>
      @endfor
      @for(Activity activity : others)<div class="card activity">@template.activity(activity, true)</div>@endfor
      @if(studies.isEmpty() && others.isEmpty())<p class="lead">Nothing is running.</p>@endif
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
