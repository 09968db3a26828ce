@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param BoardsPanel panel
@param Paging paging
@param Pictures pictures
<section id="list">
  <h2>Boards</h2>
  @if(panel.boards().size() > 1)<p class="lead">Any that differ, are unsolvable or are unfinished come first.@if(paging.number() == 1) The first are also <a href="#drawn">drawn and played</a>, below the list.@endif</p>@endif
  @template.paging(paging, "boards", "#list")
  <div class="sheet fitted">
    <table id="boards" class="sortable headed">
      <thead><tr><th>Board</th><th>Verdict</th><th>Basis</th><th class="n">Predicted</th><th class="n">Measured</th><th>Outcome</th><th class="n">Nodes</th><th class="n">Time</th></tr></thead>
      <tbody>
@for(BoardResult board : paging.of(panel.boards()))
!{ResultLabel result = ResultLabel.ofVerdict(board.verdict());}
<tr class="${result.cssClass()}"><td class="head"><bdi>${board.task().id()}</bdi></td><td class="verdict" data-value="${board.rank()}">${result.sign()} ${board.verdict().text()}</td><td data-label="basis">${board.basis().toString()}</td><td class="n" data-label="predicted">${board.predicted() == null ? "" : board.predictedText()}</td><td class="n" data-label="measured">${board.measured()}</td><td class="words">${board.outcome()}@if(board.reason() != null). ${board.reason()}@endif</td><td class="n" data-label="nodes">${board.nodesText()}</td><td class="n" data-value="${Figures.seconds(board.elapsed())}">${Figures.duration(Figures.seconds(board.elapsed()))}</td></tr>
@endfor
      </tbody>
    </table>
  </div>
  @if(paging.number() == 1)
    !{var shown = panel.shown();}
    <p id="drawn" class="note">Of ${Figures.count(panel.boards().size(), "board")}, ${Figures.count(shown.size())} drawn as given. A heavy line is a wall; a dot marks a wall between layers.</p>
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
  @endif
</section>
