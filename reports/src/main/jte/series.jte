@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param PuzzleView view
@param Pictures pictures
@param gg.jte.Content links
<%-- Whether another chart on the page has its counts. --%>
@param boolean compared = false
!{var differences = view.differences(); var chart = view.chart().filter(any -> !compared || !differences.isEmpty()); var graph = view.ownGraph();}
<div class="pair">
@if(chart.isPresent())<figure class="card">@template.figure(chart.get(), pictures, view.puzzle().label())</figure>@endif
@for(PuzzleView.Differences one : differences)<figure class="card differences">@template.figure(one.chart(), pictures, view.puzzle().label(), ", against " + one.prediction())<figcaption>Against <bdi>${one.prediction()}</bdi></figcaption></figure>@endfor
<div class="card">
@if(graph.isPresent())<div class="beside look0">@template.graph(graph.get())</div>@endif
<dl>@for(var fact : view.facts().entrySet())<dt>${fact.getKey()}</dt><dd>@template.digits(fact.getValue())</dd>@endfor</dl>
${links}
</div>
</div>
