@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param Overview.Sheet page
@param Pictures pictures
!{Overview all = page.overview(); Overview.Surroundings around = all.around(); RunFilter filter = around.filter(); Edition edition = around.edition(); boolean first = page.paging().number() == 1;}
@template.layout(title = "Report", root = "", edition = edition, parts = Pages.Part.PANELS.and(Pages.Part.ATLAS, first && !all.atlases().isEmpty()), content = @`
  @if(all.runs().isEmpty() && filter.choices().isEmpty() && around.unreadable().isEmpty())
    <section class="answer open">
      <h1>No runs yet</h1>
      <p>Solve some towers, then make this report again:</p>
      <p><code>benares solve hanoi --disks 1..28 --method recursive,blocks</code></p>
      <p><code>benares report</code></p>
    </section>
    @template.schedules(around.schedules())
  @else
    !{Answer answer = all.answer();}
    @if(edition.live())@template.filter(filter)@endif
    <section id="answer" class="answer ${answer.cssClass()}">
      <h1>${answer.headline()}</h1>
      !{var counts = answer.counts();}
      @if(counts.size() > 1)<ul class="counts">@for(Answer.Count count : counts)<li><b>${Figures.count(count.runs())}</b> ${count.phrase()}</li>@endfor</ul>@endif
      @for(Answer.Finding finding : answer.findings())
        <p><bdi>${finding.puzzle()}</bdi>: your prediction @if(!finding.which().isEmpty())<bdi>${finding.which()}</bdi>@endif${finding.trial()}.</p>
      @endfor
      @if(answer.composed() > 0)<p class="note">${answer.composed() < all.runs().size() ? "Of these, " + Figures.count(answer.composed()) : answer.composed() == 1 ? "It" : "All"} ${answer.composed() == 1 ? "was" : "were"} composed from checked parts, and not enumerated move by move.</p>@endif
      @for(String unreadable : answer.firstUnreadable())<p class="problem">${unreadable} It is in none of these pages and files.</p>@endfor
      @for(Run run : answer.problems())
        <p class="problem"><a href="${Pages.fileOf(run)}">Run ${run.id()}</a>: ${Answer.problemOf(run)}</p>
      @endfor
      @if(answer.hasMoreProblems())<p class="problem">The table has the others.</p>@endif
      @for(var schedule : around.schedules())
        @if(schedule.failing())<p class="problem bad verdict">The last firing of <a href="#schedules"><bdi>${schedule.name()}</bdi></a> failed.</p>@endif
      @endfor
      <p class="links"><a href="#list">The runs</a>@for(String file : around.downloads()) <a href="${file}${filter.query()}">${file}</a>@endfor</p>
    </section>
    @if(first)
      !{var legend = all.legend(); var comparison = all.comparison();}
      @if(comparison.isPresent())@template.comparison(comparison.get(), around, pictures)@endif
      @for(PuzzleView view : all.sections())
        !{var times = view.times(); PuzzleSeries puzzle = view.puzzle();}
        <section id="${view.anchor()}" class="series">
          <h2>@if(!puzzle.names().isEmpty())<bdi>${puzzle.names()}</bdi>: @endif${view.heading()}@if(puzzle.pooled().plan().kind().oneSolution()) <small>${String.join("; ", puzzle.ways())}</small>@endif</h2>
          @template.series(view = view, pictures = pictures, compared = comparison.isPresent() && comparison.get().hasCharted(puzzle), links = @`<p class="links">Every size: @for(Series series : puzzle.series())<a href="${Pages.baseOf(series)}.html"><bdi>${series.brief()}</bdi></a> @endfor@if(puzzle.series().size() == 1 && !puzzle.pooled().terms().isEmpty())<a href="${Pages.baseOf(puzzle.pooled())}.txt">b-file</a>@endif</p>`)
          @if(times.isPresent())@template.times(times.get(), around, pictures)@endif
        </section>
      @endfor
      @for(int i = 0; i < all.atlases().size(); i++)@template.atlas(all.atlases().get(i), i + 1, around)@endfor
      @for(TimesSection times : all.atlasTimes())
        <section><h2>Times: ${Titles.ofPuzzle(times.puzzle().pooled())}</h2>@template.times(times, around, pictures)</section>
      @endfor
      @if(legend.isPresent())@template.legend(legend.get(), pictures)@endif
      @template.schedules(around.schedules())
    @endif
    <section id="list">
      <h2>Runs</h2>
      !{int small = all.runs().size() - page.paging().items();}
      @if(small > 0)<p class="lead">${small == all.runs().size() ? "All " : ""}${Figures.count(small, "run")} ${small == 1 ? "is" : "are"} small and ordinary, and on the pages of their series. <code>benares report --all-pages</code> lists them here, with a page for each.</p>@endif
      @if(!page.rows().isEmpty())
        <p class="lead"><i>Basis</i> says what <i>predicted</i> stands on. <i>Measured</i> is counted by a referee that knows only the puzzle's rules. A run's number leads to its page.@if(page.paging().last() > 1 && !edition.live()) A heading sorts this page alone.@endif</p>
        @template.paging(page.paging(), "runs", filter.query() + "#list")
        @template.runTable(runs = page.rows(), root = "", edition = edition, filter = edition.live() ? filter : null)
      @endif
    </section>
  @endif
`)
