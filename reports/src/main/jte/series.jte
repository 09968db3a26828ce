@import dev.benares.report.html.*
@param SeriesView view
@param Pictures pictures
@param String root
!{var chart = view.chart(); var graph = view.graph().filter(any -> view.series().plan().puzzle().arcs() != null);}
<div class="pair">
  @if(chart.isPresent())<figure class="card">@template.figure(chart.get(), pictures, view.series().label())</figure>@endif
  <div class="card">
    @if(graph.isPresent())<div class="beside look0">@template.graph(graph.get())</div>@endif
    <dl>@for(var fact : view.facts().entrySet())<dt>${fact.getKey()}</dt><dd>${fact.getValue()}</dd>@endfor</dl>
    <p class="links">@if(root.isEmpty())<a href="${view.file()}.html">Every size</a> @endif<a href="${root}${view.file()}.txt">b-file</a></p>
  </div>
</div>
