@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@import dev.benares.report.text.*
@param Run run

!{ResultLabel result = ResultLabel.of(run);}
<section id="answer" class="answer ${result.cssClass()}">
  <h1>Run ${run.id()}@if(run.plan().name() != null): <bdi>${run.plan().name()}</bdi>@endif</h1>
  <p>${Titles.ofRun(run)}@if(!run.plan().whole()) <i class="tag">window</i>@endif</p>
  <ul class="counts">
    <li><b>${result.label(run)}</b></li>
    @if(run.knownPrediction() != null)<li><b class="digits">@template.digits(run.predictedText())</b> ${run.plan().kind().unit()}${java.math.BigInteger.ONE.equals(run.knownPrediction()) ? "" : "s"} predicted</li>@endif
    @if(run.knownMeasure() != null && !run.plan().isSearching())<li><b class="digits">@template.digits(run.measuredText())</b> measured</li>@endif
  @if(run.plan().workload() instanceof Workload.Parts)<li>${RunFacts.progress(run)} done</li>@endif
  </ul>
  @if(Mishaps.failureOf(run).isPresent())<p class="problem">${Mishaps.failureOf(run).get()}</p>@endif
  @if(run.plan().isComposed() && run.measured().signum() > 0)<p><i class="tag">composed</i> ${RunFacts.COMPOSED}</p>@endif
  @if(run.remark() != null)<p class="problem">${run.remark()}</p>@endif
  @if(run.basis().caveat() != null && !run.plan().isSearching())<p><i class="tag">${run.basis().toString()}</i> ${run.basis().caveat()}</p>@endif
  @if(run.isConjectured() && !run.plan().whole())<p><i class="tag">conjectured</i> ${String.valueOf(Basis.CONJECTURE.caveat())}</p>@endif
</section>
