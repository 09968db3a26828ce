@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param PlainPage.Sheet page
@param Pictures pictures
!{PlainPage plain = page.page(); Run run = plain.run(); boolean first = page.paging().number() == 1;}
@template.layout(title = "Run " + run.id(), root = "../", edition = plain.edition(), parts = Pages.Part.PANELS.and(Pages.Part.PLAYER, first && plain.boards() != null), content = @`
  @template.runHead(run)
  @if(first)
    !{var chart = plain.chart();}
    <section class="cards wide">
      @if(chart.isPresent())<figure class="card">@template.figure(chart.get(), pictures)</figure>@endif
      @template.facts(plain.facts())
    </section>
  @endif
  @if(plain.boards() != null && !plain.boards().boards().isEmpty())@template.boards(plain.boards(), page.paging(), pictures)@endif
  @if(plain.levels() != null)
    !{var levels = plain.levels().rows();}
    <section id="levels">
      <h2>Positions at each depth</h2>
      <ol class="card depths">@for(long count : levels)<li>${Figures.count(count)}</li>@endfor</ol>
      <p class="note">@if(levels.size() < plain.levels().levels().size())The first ${Figures.count(levels.size())} of ${Figures.count(plain.levels().levels().size())}. @endif@if(plain.levels().hasFile())<a href="../levels.csv">levels.csv</a> has every depth.@endif</p>
    </section>
  @endif
  @if(first && !plain.attempts().isEmpty())@template.attempts(new Timeline(plain.attempts()), run, pictures)@endif
`)
