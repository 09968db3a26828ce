@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param java.util.List<SizeTable> tables
@if(!tables.isEmpty())
<section id="sizes" class="comparison">
  <h2>Sizes against series</h2>
  <p class="lead">Each measured count, with its verdict, and its basis where that is not a proved formula. After ✗ is what was predicted.</p>
  @for(SizeTable table : tables)
  <div class="sheet">
    <table class="stack">
      <thead><tr><th class="n">${table.noun()}</th>@for(SeriesView view : table.columns())<th class="n"><a href="${view.file()}.html"><bdi>${view.series().title()}</bdi></a></th>@endfor</tr></thead>
      <tbody>
@for(int size : table.sizes())
<tr><td class="n head" data-label="${table.noun()}">${size}</td>@for(SeriesView view : table.columns())!{Run run = view.series().measured().get(size);}@if(run == null)<td></td>@else<td class="n ${ResultLabel.of(run).cssClass()}" data-label="${view.series().title()}"><a href="${Pages.fileOf(run)}">${run.measuredText()}</a> <small class="verdict">${SizeTable.noteOf(run)}</small></td>@endif@endfor</tr>
@endfor
      </tbody>
    </table>
  </div>
  @endfor
</section>
@endif
