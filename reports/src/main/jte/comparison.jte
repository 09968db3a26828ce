@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param Comparison comparison
@param Pictures pictures
!{String family = comparison.puzzle().family(); String noun = Titles.pieceNoun(comparison.puzzle());}
<section id="compare-${family}" class="comparison">
  <h2>${Titles.ofVariant(comparison.puzzle()).replaceFirst(",.*", "")}: side by side</h2>
  <div class="pair">
    <figure class="card">@template.figure(comparison.chart(), pictures, family + " compared")</figure>
    <div class="card">
      <div class="scroll tall" tabindex="0" role="region" aria-label="Measured and predicted moves">
        <table class="stack">
          <thead><tr><th class="n">${noun}s</th>@for(String name : comparison.variants().keySet())<th class="n">${name}</th>@endfor</tr></thead>
          <tbody>
          @for(int size : comparison.sizes())
            <tr><td class="n head" data-label="${noun}s">${size}</td>@for(var variant : comparison.variants().entrySet())!{Run run = variant.getValue().get(size);}@if(run == null)<td></td>@else<td class="n ${ResultLabel.of(run).cssClass()}" data-label="${variant.getKey()}"><a href="${Pages.fileOf(run)}">${run.measuredText()}</a> <small class="verdict">${run.isBad() ? "✗" : "✓"} ${run.predictedText()}<i>${Comparison.caveatOf(run)}</i></small></td>@endif@endfor</tr>
          @endfor
          </tbody>
        </table>
      </div>
      <p class="note">Measured moves, and under each the predicted.</p>
    </div>
  </div>
</section>
