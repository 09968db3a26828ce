@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param PlainPage page
@param Pictures pictures
!{Run run = page.run(); var chart = page.chart(); }
@template.layout(title = "Run " + run.id(), root = "../", edition = page.edition(), content = @`
  @template.runHead(run)
  <section class="cards wide">
    @if(chart.isPresent())
      <figure class="card">
        @template.figure(chart.get(), pictures)
      </figure>
    @endif
    @template.facts(page.facts())
  </section>
  @if(page.boards() != null)@template.boards(page.boards(), pictures)@endif
  @if(page.levels() != null)
    !{var levels = page.levels().rows();}
    <section id="levels">
      <h2>Positions at each depth</h2>
      <ol class="card depths">@for(long count : levels)<li>${Figures.count(count)}</li>@endfor</ol>
      <p class="note">@if(levels.size() < page.levels().levels().size())The first ${Figures.count(levels.size())} of ${Figures.count(page.levels().levels().size())}. @endif@if(page.levels().hasFile())<a href="../levels.csv">levels.csv</a> has every depth.@endif</p>
    </section>
  @endif
@if(!page.attempts().isEmpty())@template.attempts(new Timeline(page.attempts()), run, pictures)@endif
`)
