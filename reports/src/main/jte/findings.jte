@import dev.benares.report.html.*
@import dev.benares.report.runs.*
@import dev.benares.report.text.*
@param FindingsPage page
!{Run run = page.run(); var chart = page.chart(); var rows = page.rows(); var shown = page.shown();}
@template.layout(title = "Run " + run.id(), home = "../index.html", madeAt = page.madeAt(), content = @`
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
  @if(!rows.isEmpty())
    <section>
      <h2>Boards</h2>
      <div class="scroll tall">
        <table id="boards">
          <thead><tr><th>Board</th><th>Verdict</th><th class="n">Predicted</th><th class="n">Measured</th><th>Outcome</th><th class="n">Time</th></tr></thead>
          <tbody>
          @for(BoardResult board : rows)
            <tr class="${board.verdict() == Verdict.MISMATCH ? "bad" : board.isDone() ? "good" : "open"}"><td><bdi>${board.task().id()}</bdi></td><td class="verdict">${board.verdict().toString()}</td><td class="n">${FindingsText.predicted(board)}</td><td class="n">${board.measured()}</td><td>${board.outcome()}</td><td class="n">${Figures.duration(Figures.seconds(board.elapsed()))}</td></tr>
          @endfor
          </tbody>
        </table>
      </div>
      <p class="note">Of ${Figures.count(page.findings().boards().size(), "board")}, ${rows.size()} listed and ${shown.size()} drawn as given. A heavy line is a wall; a dot marks a wall between layers.</p>
      <div class="cards boards">
        @for(FindingsPage.Shown one : shown)
          <figure class="card">
            <h3>Board <bdi>${one.result().task().id()}</bdi>: ${one.result().outcome()}@if(one.result().measured() != null), ${Figures.count(one.result().measured(), "move")}@endif</h3>
            @template.drawing(one.drawing(), one.frames())
          </figure>
        @endfor
      </div>
    </section>
  @endif
  @if(!page.attempts().isEmpty())@template.timeline(new Timeline(page.attempts()), page.run().plan().kind())@endif
`)
