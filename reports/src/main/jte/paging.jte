@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param Paging paging
@param String noun
@param String ending
@if(paging.last() > 1)
<p class="note pages">${Titles.capitalized(noun)} ${Figures.count(paging.from() + 1)} to ${Figures.count(paging.to())} of ${Figures.count(paging.items())}.
@for(Paging other : paging.linked())@if(other.equals(paging))<b>Page ${other.number()}</b>@else<a href="${other.link()}${ending}">Page ${other.number()}</a>@endif @endfor
</p>
@endif
