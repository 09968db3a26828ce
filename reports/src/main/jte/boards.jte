@import dev.benares.report.html.*
@import dev.benares.report.runs.*
@param BoardsPanel page
!{var rows = page.rows(); var shown = page.shown();}
@if(!rows.isEmpty())
    <section>
      <h2>Boards</h2>
      <div class="scroll tall">
        <table id="boards">
          <thead><tr><th>Board</th><th>Verdict</th><th>Basis</th><th class="n">Predicted</th><th class="n">Measured</th><th>Outcome</th><th class="n">Time</th></tr></thead>
          <tbody>
          @for(BoardResult board : rows)
            <tr class="${board.verdict() == Verdict.MISMATCH ? "bad" : board.isDone() ? "good" : "open"}"><td><bdi>${board.task().id()}</bdi></td><td class="verdict">${board.verdict().text(board.basis())}</td><td>${board.basis().toString()}</td><td class="n">${board.predictedText()}</td><td class="n">${board.measured()}</td><td>${board.outcome()}@if(board.reason() != null). ${board.reason()}@endif</td><td class="n">${Figures.duration(Figures.seconds(board.elapsed()))}</td></tr>
          @endfor
          </tbody>
        </table>
      </div>
      <p class="note">Of ${Figures.count(page.boards().size(), "board")}, ${rows.size()} listed and ${shown.size()} drawn as given. A heavy line is a wall; a dot marks a wall between layers.</p>
      <div class="cards boards">
        @for(BoardsPanel.Shown one : shown)
          <figure class="card">
            <h3>Board <bdi>${one.result().task().id()}</bdi>: ${one.result().outcome()}@if(one.result().measured() != null), ${Figures.count(one.result().measured(), "move")}@endif</h3>
            @template.drawing(one.drawing(), one.frames())
          </figure>
        @endfor
      </div>
    </section>
  @endif
  