@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param Atlas atlas
@param int number
<section id="atlas-${number}" class="atlas">
  <h2>@if(atlas.name().isEmpty())Atlas@else<bdi>${atlas.name()}</bdi>@endif: ${Figures.count(atlas.size())} series, ${Figures.count(atlas.cards().size(), "different sequence")}</h2>
  <p class="lead">An arrow is a move that is allowed. The tower starts on the filled peg, and ends on the heavy one. The factor is the last ratio of terms. Each drawing leads to its page.</p>
  <p class="controls" hidden>
    <label>Find <input type="search" placeholder="arcs or terms"></label>
    <label>Sort by <select><option value="-growth">fastest growth</option><option value="growth">slowest growth</option><option value="-last">largest last term</option><option value="arcs">fewest arcs</option><option value="-reach">furthest size</option></select></label>
    <output></output>
  </p>
  <div class="sequences">
@for(Atlas.Card card : atlas.cards())
<div class="card sequence look${card.look()}" data-growth="${card.growth()}" data-last="${card.lastTerm()}" data-arcs="${card.arcs()}" data-reach="${card.reach()}"><div>@for(SeriesView view : card.members())!{var graph = view.graph();}<a href="${view.file()}.html" title="${view.series().label()}">@if(graph.isPresent())@template.graph(graph.get())@else<bdi>${view.series().title()}</bdi>@endif</a>@endfor</div><p><b>${card.growthText()}</b> <small>${card.standing()}</small></p><p class="terms">${SeriesText.terms(card.series())}</p></div>
@endfor
  </div>
</section>
