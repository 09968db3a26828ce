@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param Overview page
@param Pictures pictures
@template.layout(title = "Report", root = "", edition = page.edition(), content = @`
  @if(page.runs().isEmpty() && page.filter().equals(RunFilter.NONE))
    <section class="answer open">
      <h1>No runs yet</h1>
      <p>Solve some towers, then make this report again:</p>
      <p><code>benares solve hanoi --disks 1..28 --method recursive,blocks</code></p>
      <p><code>benares report</code></p>
    </section>
    @template.schedules(page.schedules())
  @else
    !{Answer answer = page.answer();}
    <section id="answer" class="answer ${answer.cssClass()}">
      <h1>${answer.headline()}</h1>
      !{var counts = answer.counts();}
      @if(counts.size() > 1)<ul class="counts">@for(Answer.Count count : counts)<li><b>${Figures.count(count.runs())}</b> ${count.phrase()}</li>@endfor</ul>@endif
      @for(Series series : answer.predicted())
        <p><bdi>${series.title()}</bdi>: your prediction ${SeriesFacts.trial(series).orElseThrow()}.</p>
      @endfor
      @if(answer.composed() > 0)<p class="note">Of these, ${Figures.count(answer.composed())} ${answer.composed() == 1 ? "was" : "were"} composed from checked parts, and not enumerated move by move.</p>@endif
      @for(Run run : answer.problems())
        <p class="problem"><a href="${Pages.fileOf(run)}">Run ${run.id()}</a>: ${Answer.problemOf(run)}</p>
      @endfor
      @if(answer.hasMoreProblems())<p class="problem">The table has the others.</p>@endif
      @for(var schedule : page.schedules())
        @if(schedule.failing())<p class="problem bad verdict">The last firing of <a href="#schedules"><bdi>${schedule.name()}</bdi></a> failed.</p>@endif
      @endfor
      <p class="links"><a href="#list">The runs</a>@for(String file : page.downloads()) <a href="${file}">${file}</a>@endfor</p>
    </section>
    @if(page.page() == 1)
      !{var legend = page.legend(); var atlases = page.atlases();}
      @for(SeriesView view : page.sections())
        <section id="${view.file().replace('/', '-')}" class="series">
          <h2>@if(view.series().plan().name() != null)<bdi>${view.series().plan().name()}</bdi>: @endif${view.puzzle()}@if(view.series().plan().kind().oneSolution()) <small>${view.series().way()}</small>@endif</h2>
          @template.series(view, pictures, "")
        </section>
      @endfor
      @for(int i = 0; i < atlases.size(); i++)@template.atlas(atlases.get(i), i + 1)@endfor
      @if(atlases.isEmpty())@template.comparison(page.tables())@else<p class="links"><a href="${Overview.TABLE_FILE}${page.filter().query()}">The table of sizes against series</a></p>@endif
      @if(legend.isPresent())@template.legend(legend.get(), pictures)@endif
      @for(TimesSection times : page.times())@template.times(times, pictures)@endfor
      @template.schedules(page.schedules())
    @endif
    <section id="list">
      <h2>Runs</h2>
      <p class="lead"><i>Basis</i> says what <i>predicted</i> stands on. <i>Measured</i> is counted by a referee that knows only the puzzle's rules. A run's number leads to its page.</p>
      @if(page.edition().live())
        <form id="filter" action="index.html#list">
          <label>Id, name or puzzle <input type="search" name="name" value="${page.filter().name()}"></label>
          <label>Status <select name="status"><option value="">any</option>@for(RunStatus status : RunStatus.values())<option selected="${status.toString().equals(page.filter().status())}">${status.toString()}</option>@endfor</select></label>
          <input type="hidden" name="sort" value="${page.filter().sort()}">
          <button>Filter</button>
        </form>
      @endif
      @if(page.pages() > 1)
        <p class="note">${Figures.count(page.rows().size())} of ${Figures.count(page.runs().size(), "run")}@if(!page.edition().live()); a heading sorts these alone@endif.
        @for(int other = 1; other <= page.pages(); other++)
          @if(other == page.page())<b>Page ${other}</b>@else<a href="${Overview.fileOf(other)}${page.filter().query()}#list">Page ${other}</a>@endif
        @endfor
        </p>
      @endif
      @template.runTable(page.rows(), "", page.edition().live() ? page.filter() : null)
    </section>
  @endif
`)
