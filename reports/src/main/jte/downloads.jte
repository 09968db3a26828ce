@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param String name
@param Overview.Surroundings around
!{String query = around.filter().query();}
<p class="links">The table of ${name}: @if(around.downloads().contains(name + ".csv"))<a href="${name}.csv${query}">CSV</a> @endif<a href="${name}.md${query}">Markdown</a> <a href="${name}.tex${query}">LaTeX</a></p>
