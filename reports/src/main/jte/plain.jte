@import dev.benares.report.html.*
@import dev.benares.report.runs.*
@param PlainPage page
!{Run run = page.run(); var chart = page.chart();}
@template.layout(title = "Run " + run.id(), root = "../", edition = page.edition(), content = @`
  @template.runHead(run)
  @template.damage(page.damage(), run.id())
  <section class="cards wide">
    @if(chart.isPresent())
      <figure class="card">
        <h3>${chart.get().title()}</h3>
        @template.chart(chart.get())
      </figure>
    @endif
    @template.facts(page.facts())
  </section>
  @if(page.boards() != null)@template.boards(page.boards())@endif
@if(!page.attempts().isEmpty())@template.timeline(new Timeline(page.attempts()), page.run().plan().kind())@endif
`)
