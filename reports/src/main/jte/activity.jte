@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param dev.benares.core.status.Activity activity
@param boolean drawn
!{Run run = activity.run();}
<h3><a href="${Pages.fileOf(run)}">Run ${run.id()}@if(run.plan().name() != null): <bdi>${run.plan().name()}</bdi>@endif</a> · ${Titles.ofRun(run)}</h3>
@if(drawn && activity.position() != null)<div>@template.drawing(activity.position())<p class="files"><a href="runs/${run.id()}-position.svg">SVG</a></p></div>@endif
<dl>@for(var fact : RunFacts.of(activity).entrySet())<dt>${fact.getKey()}</dt><dd>${fact.getValue()}</dd>@endfor</dl>
