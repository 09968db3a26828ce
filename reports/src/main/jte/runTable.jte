@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param java.util.List<Run> runs
@param String root
@param RunFilter filter
<%-- With a filter the server sorts, over all the runs and not only these. --%>
<div class="sheet">
<table id="runs" class="${filter == null ? "sortable " : ""}stack headed">
  <thead>
    <tr>@for(String column : RunFilter.COLUMNS)<th class="${column.matches("puzzle|verdict|basis|method") ? null : "n"}" aria-sort="${filter == null ? null : filter.directionOf(column)}">@if(filter == null)${Titles.capitalized(column)}@else<a href="index.html${filter.sortedBy(column).query()}#list">${Titles.capitalized(column)}</a>@endif</th>@endfor</tr>
  </thead>
  <tbody>
  @for(Run run : runs)
    !{ResultLabel result = ResultLabel.of(run); RunPlan plan = run.plan(); Double rate = run.tellingRate();}
    <tr class="${result.cssClass()}">
      <td class="n head"><a href="${root}${Pages.fileOf(run)}">${run.id()}</a></td>
      <td>${Titles.brief(run)}@if(!plan.whole()) <i class="tag">window</i>@endif@if(run.isConjectured()) <i class="tag">conjectured</i>@endif@if(plan.name() != null)<bdi class="name">${plan.name()}</bdi>@endif</td>
      <td class="n" data-label="size">${plan.puzzle().size()}</td>
      <td class="verdict" data-value="${result.ordinal()}">${result.label(run)}@if(!run.isCompleted() && plan.workload() instanceof Workload.Parts)<span class="name">${dev.benares.report.text.RunFacts.progress(run)}</span>@endif</td>
      <td class="n" data-label="predicted">${run.predictedText()}</td>
      <td class="n" data-label="measured">${run.measuredText()}</td>
      <td class="n" data-label="difference">${run.difference() == null ? "" : Figures.count(run.difference())}</td>
      <td data-label="basis">${run.basis().toString()}@if(run.remark() != null)<span class="name">${run.remark()}</span>@endif</td>
      <td>@if(plan.isComposed())<i class="tag">composed</i>@else${plan.kind().oneSolution() ? Race.Entrant.of(run).label() : plan.method()}@endif</td>
      <td class="n rough" data-value="${run.seconds()}">${Figures.duration(run.seconds())}</td>
      <td class="n rough" data-value="${rate == null ? -1 : rate}">${rate == null ? "" : Figures.rate(rate)}</td>
    </tr>
  @endfor
  </tbody>
</table>
</div>
