@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param BoardsPanel page
@param Pictures pictures
!{var rows = page.rows(); var shown = page.shown();}
@if(!rows.isEmpty())
    <section>
      <h2>Boards</h2>
      @if(rows.size() < page.boards().size())<p class="lead">This lists ${Figures.count(rows.size())} of the ${Figures.count(page.boards().size())} boards, any that differ first. A report's boards.csv has them all.</p>@endif
      <div class="sheet">
        <table id="boards" class="sortable stack headed">
          <thead><tr><th>Board</th><th>Verdict</th><th>Basis</th><th class="n">Predicted</th><th class="n">Measured</th><th>Outcome</th><th class="n">Nodes</th><th class="n">Time</th></tr></thead>
          <tbody>
          @for(BoardResult board : rows)
            <tr class="${board.verdict() == Verdict.MISMATCH ? "bad" : board.isDone() ? "good" : "open"}"><td class="head"><bdi>${board.task().id()}</bdi></td><td class="verdict" data-value="${board.verdict() == Verdict.MISMATCH ? 0 : board.isDone() ? 2 : 1}">${board.verdict().text()}</td><td data-label="basis">${board.basis().toString()}</td><td class="n" data-label="predicted">${board.predictedText()}</td><td class="n" data-label="measured">${board.measured()}</td><td>${board.outcome()}@if(board.reason() != null). ${board.reason()}@endif</td><td class="n" data-label="nodes">${board.nodesText()}</td><td class="n" data-value="${Figures.seconds(board.elapsed())}">${Figures.duration(Figures.seconds(board.elapsed()))}</td></tr>
          @endfor
          </tbody>
        </table>
      </div>
      <p class="note">Of ${Figures.count(page.boards().size(), "board")}, ${Figures.count(shown.size())} drawn as given. A heavy line is a wall; a dot marks a wall between layers.</p>
      <div class="cards boards">
        @for(BoardsPanel.Shown one : shown)
          !{boolean differs = one.result().verdict() == Verdict.MISMATCH;}
          <figure class="card${differs ? " bad" : ""}">
            <h3>Board <bdi>${one.result().task().id()}</bdi>: ${one.result().outcome()}@if(one.result().measured() != null), ${Figures.count(one.result().measured(), "move")}@endif</h3>
            @if(differs)<p class="verdict">✗ Differs: ${one.result().predictedText()} predicted</p>@endif
            @template.scene(one.drawing(), pictures, "board " + one.result().task().id(), one.film(), one.whyStill())
          </figure>
        @endfor
      </div>
    </section>
  @endif
  