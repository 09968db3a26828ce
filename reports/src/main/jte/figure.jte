@import dev.benares.report.charts.*
@import dev.benares.report.html.*
@param Chart chart
@param Pictures pictures
@param String of = ""
<%-- Goes into the title of its file, and never into that file's name. --%>
@param String more = ""
<h3>${chart.title()}</h3>
@template.chart(chart)
<p class="files"><a href="${pictures.add(of + " " + chart.title(), chart.title() + (of.isEmpty() ? "" : ": " + of) + more, "chart", chart)}">SVG</a></p>
