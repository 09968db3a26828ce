@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param Overview page
<div class="scroll tall" tabindex="0" role="region" aria-label="Runs">
<table id="runs" class="sortable stack">
  <thead>
    <tr><th class="n">Run</th><th>Puzzle</th><th class="n">Size</th><th>Verdict</th><th class="n">Predicted</th><th class="n">Measured</th><th class="n">Difference</th><th>Basis</th><th>Method</th><th class="n">Time</th><th class="n">Rate</th></tr>
  </thead>
  <tbody>
  @for(Run run : page.rows())
    !{ResultLabel result = ResultLabel.of(run); RunPlan plan = run.plan(); Double rate = run.tellingRate();}
    <tr class="${result.cssClass()}">
      <td class="n head"><a href="${Pages.fileOf(run)}">${run.id()}</a></td>
      <td>${plan.puzzle().variant()}@if(!plan.whole()) <i class="tag">window</i>@endif@if(plan.isConjectured()) <i class="tag">conjectured</i>@endif@if(plan.name() != null)<bdi class="name" title="${plan.name()}">${plan.name()}</bdi>@endif</td>
      <td class="n" data-label="size">${plan.puzzle().size()}</td>
      <td class="verdict" data-value="${result.ordinal()}">${result.label(run)}</td>
      <td class="n" data-label="predicted">${run.predictedText()}</td>
      <td class="n" data-label="measured">${run.measuredText()}</td>
      <td class="n" data-label="difference">${run.difference() == null ? "" : Figures.count(run.difference())}</td>
      <td data-label="basis">${plan.basis().toString()}@if(run.remark() != null)<span class="name" title="${run.remark()}">${run.remark()}</span>@endif</td>
      <td>@if(plan.isComposed())<i class="tag">composed</i>@else${page.methodOf(run)}@endif</td>
      <td class="n rough" data-value="${run.seconds()}">${Figures.duration(run.seconds())}</td>
      <td class="n rough" data-value="${rate == null ? -1 : rate}">${rate == null ? "" : Figures.rate(rate)}</td>
    </tr>
  @endfor
  </tbody>
</table>
</div>
