@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param SeriesView page
@param Pictures pictures
!{Series series = page.series(); Answer answer = new Answer(series.runs(), java.util.List.of(series));}
@template.layout(title = series.title(), root = "../", edition = page.edition(), content = @`
  <section id="answer" class="answer ${answer.cssClass()}">
    <h1>@if(series.plan().name() != null)<bdi>${series.plan().name()}</bdi>: @endif${page.puzzle()}</h1>
    <p>${answer.headline()}.</p>
  </section>
  @template.series(page, pictures, "../")
  <section>
    <h2>Runs</h2>
    @template.runTable(series.runs(), "../", null)
    @for(String note : RunTable.notes(series.runs()))<p class="note">${note}</p>@endfor
  </section>
`)
