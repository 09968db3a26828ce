@import dev.benares.report.html.*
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
    <section id="answer" class="answer ${page.cssClass()}">
      <h1>${page.answer()}</h1>
      <ul class="counts">
        @for(var basis : page.matches().entrySet())<li><b>${Figures.count(basis.getValue())}</b> ${Overview.phraseOf(basis.getKey(), basis.getValue())}</li>@endfor
@if(page.composedMatches() > 0)<li><b>${page.composedMatches()}</b> of the matches composed</li>@endif
        <li><b>${Figures.count(page.count(ResultLabel.MISMATCH))}</b> ${page.count(ResultLabel.MISMATCH) == 1 ? "differs" : "differ"}</li>
        @if(page.count(ResultLabel.DAMAGED) > 0)<li><b>${Figures.count(page.count(ResultLabel.DAMAGED))}</b> damaged</li>@endif
        @if(page.count(ResultLabel.FAILED) > 0)<li><b>${Figures.count(page.count(ResultLabel.FAILED))}</b> failed</li>@endif
        <li><b>${Figures.count(page.count(ResultLabel.UNFINISHED))}</b> unfinished</li>
      </ul>
      @for(Run run : page.problems())
        <p class="problem"><a href="${Pages.fileOf(run)}">Run ${run.id()}</a>: ${Overview.problemOf(run)}</p>
      @endfor
      @if(page.problemCount() > page.problems().size())<p class="problem">The table has the others.</p>@endif
      @for(var schedule : page.schedules())
        @if(schedule.failing())<p class="problem bad verdict">The last firing of <a href="#schedules"><bdi>${schedule.name()}</bdi></a> failed.</p>@endif
      @endfor
    </section>
    <section id="list">
      <h2>Runs</h2>
      <p class="lead"><i>Basis</i> says what <i>predicted</i> stands on. <i>Measured</i> is counted by a referee that knows only the puzzle's rules. A run's number leads to its page.</p>
      @if(page.edition().live())
        <form id="filter" action="index.html">
          <label>Name <input type="search" name="name" value="${page.filter().name()}"></label>
          <label>Status <select name="status"><option value="">any</option>@for(RunStatus status : RunStatus.values())<option selected="${status.toString().equals(page.filter().status())}">${status.toString()}</option>@endfor</select></label>
          <button>Filter</button>
        </form>
      @endif
      @template.runTable(page)
      <p class="note">
        @for(int other = 1; page.pages() > 1 && other <= page.pages(); other++)
          @if(other == page.page())<b>Page ${other}</b>@else<a href="${Overview.fileOf(other)}${page.filter().query()}">Page ${other}</a>@endif ·
        @endfor
        @if(!page.downloads().isEmpty())Data:@for(String file : page.downloads()) <a href="${file}">${file}</a>@endfor@endif
      </p>
    </section>
    @if(page.page() == 1)
      !{var legend = page.legend(); var variants = page.variants();}
      @template.schedules(page.schedules())
      @for(Comparison comparison : page.comparisons())@template.comparison(comparison, pictures)@endfor
      
      @if(legend.isPresent())@template.legend(legend.get(), pictures)@endif
      @for(VariantSection variant : variants)@template.variant(variant, pictures)@endfor
      @if(!variants.isEmpty())<p class="note">The charts of a puzzle hold only whole, finished enumerations: no composed run, no window, no start or goal of your own.</p>@endif
    @endif
  @endif
`)
