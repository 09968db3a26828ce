@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param RunFilter filter
<form id="filter" action="index.html">
  @for(RunFilter.Field field : filter.fields())
    !{String chosen = filter.choices().getOrDefault(field.name(), "");}
    @if(field.name().equals(RunFilter.NAME))
      <label>Name, id or range <input type="search" name="${field.name()}" value="${chosen}" placeholder="sweep, 7 or 4..13"></label>
    @elseif(field.words().isEmpty() || !(chosen.isEmpty() || field.words().contains(chosen)))
      <label>${Titles.capitalized(field.name())} <input name="${field.name()}" value="${chosen}" size="8"></label>
    @else
      <label>${Titles.capitalized(field.name())} <select name="${field.name()}"><option value="">any</option>@for(String word : field.words())<option selected="${word.equals(chosen)}">${word}</option>@endfor</select></label>
    @endif
  @endfor
  <input type="hidden" name="sort" value="${filter.sort()}">
  <button>Filter</button>
  @if(filter.refusal() != null)<p class="problem bad verdict" role="alert">${filter.refusal()}</p>@endif
  <p class="note">@if(!filter.choices().isEmpty())This page is of the chosen runs alone. <a href="index.html">Show all</a>. @endif Each field is an option of <code>benares runs</code>. A name must be given whole.</p>
</form>
