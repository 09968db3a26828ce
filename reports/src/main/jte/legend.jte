@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@import dev.benares.report.text.*
@param LegendPanel legend
@param Pictures pictures
!{Run run = legend.enumerated(); Run composed = legend.composed();}
<section id="legend">
  <h2>The legend of Benares</h2>
  <p class="lead">The priests must move 64 disks from the first needle to the third: <b class="n">${Figures.count(legend.total())}</b> moves.</p>
  <div class="cards">
    <figure class="card">
      <h3>The tower as it stands</h3>
      @template.drawing(legend.tower())
      <p class="files"><a href="${pictures.add("legend", "The legend's tower as it stands", "drawing", legend.tower())}">SVG</a></p>
      <figcaption>${legend.disksMoved()} of the 64 disks ${legend.disksMoved() == 1 ? "has" : "have"} moved so far.</figcaption>
    </figure>
    <div class="card">
      <h3>Enumerated, move by move</h3>
      @if(run == null)
        <p>Not begun. Start it with <code>benares solve legend</code>.</p>
      @else
        <p class="big">${Figures.percent(run.fraction())}</p>
        <p>done: ${Figures.count(run.measured(), "move")} in <a href="${Pages.fileOf(run)}">run ${run.id()}</a>, now ${run.status().toString()}.</p>
        @if(run.secondsLeft() != null && run.movesPerSecond() != null)
          <p class="big">${Figures.duration(run.calendarSecondsLeft())}</p>
          <p>left at the measured ${Figures.rate(run.movesPerSecond())}@if(run.outlook() != null), on the schedule <bdi>${String.join(" and ", run.outlook().schedules())}</bdi>@endif.</p>
        @endif
      @endif
      <p class="big">${legend.priestsTime()}</p>
      <p>left for the priests, at one move a second.</p>
    </div>
    <div class="card composed">
      <h3><i class="tag">composed</i> not enumerated</h3>
      @if(composed == null)
        <p><code>benares solve legend --method composed</code> finishes it in seconds.</p>
      @else
        <p class="big digits">${Figures.count(composed.measured())}</p>
        <p>moves in <a href="${Pages.fileOf(composed)}">run ${composed.id()}</a>: ${ResultLabel.of(composed).label(composed)}, checksum <code>${composed.checksum().toString()}</code>.</p>
      @endif
      <p class="note">Composed means ${RunFacts.COMPOSED}</p>
    </div>
  </div>
</section>
