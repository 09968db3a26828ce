@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param java.util.List<Run> runs
@param String root
@param Edition edition
<%-- The runs of one series have one puzzle and one method, and show their checksums instead. --%>
@param boolean ofSeries = false
<%-- With a filter the server sorts, over all the runs and not only these. --%>
@param RunFilter filter = null
!{boolean rated = !ofSeries || runs.stream().anyMatch(run -> run.tellingRate() != null);}
<div class="sheet fitted">
<table id="runs" class="${filter == null ? "sortable " : ""}headed">
<thead><tr>@for(String column : RunFilter.COLUMNS)@if(column.equals("rate") ? rated : !ofSeries || !column.equals("puzzle"))<th class="${column.matches("puzzle|verdict|basis|method") ? null : "n"}" aria-sort="${filter == null ? null : filter.directionOf(column)}">@if(filter == null)${ofSeries && column.equals("method") ? "Checksum" : Titles.capitalized(column)}@else<a href="index.html${filter.sortedBy(column).query()}#list">${Titles.capitalized(column)}</a>@endif</th>@endif@endfor</tr></thead>
<tbody>
@for(Run run : runs)
!{ResultLabel result = ResultLabel.of(run); RunPlan plan = run.plan(); Double rate = run.tellingRate();}
<tr class="${result.cssClass()}">
<td class="n head">@if(edition.hasPageFor(run))<a href="${root}${Pages.fileOf(run)}">${run.id()}</a>@else${run.id()}@endif</td>
@if(!ofSeries)
<td class="words">${Titles.brief(run)}@if(!plan.whole()) <i class="tag">window</i>@endif@if(run.isConjectured()) <i class="tag">conjectured</i>@endif@if(plan.name() != null) <bdi class="name">${plan.name()}</bdi>@endif</td>
@endif
<td class="n" data-label="size">${plan.puzzle().size()}</td>
<td class="verdict" data-value="${result.ordinal()}">${result.label(run)}@if(!run.isCompleted() && plan.workload() instanceof Workload.Parts) <span class="name">${RunFacts.progress(run)}</span>@endif</td>
<td class="n whole" data-label="predicted">@template.digits(run.predictedText())</td>
<td class="n whole" data-label="measured">@template.digits(run.measuredText())</td>
<td class="n whole" data-label="difference">${run.difference() == null ? "" : Figures.count(run.difference())}</td>
<td data-label="basis">${run.basis().toString()}@if(run.remark() != null && (ofSeries || run.damage() == null)) <span class="name">${run.remark()}</span>@endif</td>
@if(ofSeries)
<td data-label="checksum">@if(run.measured().signum() > 0 && run.damage() == null)${run.checksum().toString()}@endif</td>
@else
<td>@if(plan.isComposed())<i class="tag">composed</i>@else${plan.kind().oneSolution() ? Race.Entrant.of(run).label() : plan.method()}@endif</td>
@endif
<td class="n rough" data-value="${run.seconds()}">${Figures.duration(run.seconds())}</td>
@if(rated)
<td class="n rough" data-value="${rate == null ? -1 : rate}">${rate == null ? "" : Figures.rate(rate)}</td>
@endif
</tr>
@endfor
</tbody>
</table>
</div>
