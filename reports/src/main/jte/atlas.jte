@import dev.benares.core.puzzle.GrowthLaw
@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param Atlas atlas
@param int number
@param Overview.Surroundings around
!{GraphDrawing picker = atlas.picker().orElse(null); int exponential = atlas.countOf(GrowthLaw.EXPONENTIAL); int slower = atlas.countOf(GrowthLaw.SUBEXPONENTIAL);}
<section id="atlas-${number}" class="atlas">
  <h2>@if(atlas.name().isEmpty())Atlas@else<bdi>${atlas.name()}</bdi>@endif: ${Figures.count(atlas.puzzles().size(), "puzzle")}, ${Figures.count(PuzzleSeries.sequencesAmong(atlas.puzzles()), "different sequence")}</h2>
  <div class="pair">
    <div class="card">
      <h3>How to read it</h3>
      <p>An arrow is a move that is allowed. The tower starts on the filled peg, and ends on the heavy one. The factor is the last ratio of terms. Each drawing leads to its page.</p>
      @if(exponential + slower > 0)<p>By the theorem of Berend and Sapir (2016), a tower's counts grow exponentially exactly where its arcs have no <i>shed</i>: a peg without which three others still reach one another. Here that makes <b>${Figures.count(exponential)} exponential</b>, and ${Figures.count(slower)} subexponential.</p>@endif
      <ul class="shades">@for(var shade : atlas.shades().entrySet())<li class="look${shade.getKey().look()}"><span>${shade.getKey().meaning()}: ${Figures.count(shade.getValue())}</span></li>@endfor</ul>
      @template.downloads("counts", around)
    </div>
    <div class="card finder" hidden>
      @if(picker != null)@template.picker(picker)@endif
      <div class="controls">
        <label>Find <input type="search" name="find" placeholder="${picker == null ? "terms or words" : "A->B, B-C, CD or terms"}"></label>
        @if(picker != null)
          <span><label>From <select name="start">@for(var peg : picker.places())<option>${peg.name()}</option>@endfor</select></label>
          <label>to <select name="goal"><option value="">the last peg</option>@for(var peg : picker.places())<option>${peg.name()}</option>@endfor</select></label></span>
        @endif
        <label>Growth <select name="law"><option value="">any</option>@for(GrowthLaw law : GrowthLaw.values())<option>${law.toString()}</option>@endfor</select></label>
        <label>Sort by <select name="order"><option value="-growth">fastest growth</option><option value="growth">slowest growth</option><option value="-last">largest last term</option><option value="arcs">fewest arcs</option><option value="-reach">furthest size</option></select></label>
        <output aria-live="polite"></output>
      </div>
    </div>
  </div>
  <div class="sequences">
@for(Atlas.Card card : atlas.cards())
<div class="card sequence look${card.shade().look()}" data-growth="${card.growth()}" data-last="${card.lastTerm()}" data-arcs="${card.arcs()}" data-reach="${card.reach()}" data-law="${card.law().map(GrowthLaw::toString).orElse("")}"><div>@for(PuzzleView view : card.members())!{GraphDrawing graph = view.graph().orElse(null);}<a href="${view.link()}" title="${view.puzzle().label()}">@if(graph != null)@template.graph(graph)@else<bdi>${view.puzzle().title()}</bdi>@endif</a>@endfor</div><p><b>${card.growthText()}</b> @if(card.shade() == Atlas.Shade.EXPONENTIAL)<i class="tag">exponential</i> @endif<small>${card.standing()}</small></p><p class="terms">${SeriesText.terms(card.series())}</p></div>
@endfor
  </div>
</section>
