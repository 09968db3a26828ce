@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param Comparison comparison
@param Overview.Surroundings around
@param Pictures pictures
!{CountsBySize table = comparison.table();}
<section id="sizes">
  <h2>The puzzles side by side</h2>
  <div class="pair top">
    @for(var chart : comparison.charts())<figure class="card">@template.figure(chart, pictures, "the puzzles side by side")</figure>@endfor
    <div class="card tabular">
      <h3>Measured counts</h3>
      <div class="fitted">
        <table class="comparison">
          <thead><tr><th class="n">size</th>@for(var column : table.columns())<th class="n"><a href="#${new PuzzleView(column.puzzle()).anchor()}">${column.heading()}</a></th>@endfor</tr></thead>
          <tbody>
@for(int size : table.sizes())
<tr><td class="n head" data-label="size">${size}</td>@for(var column : table.columns())<td class="n whole${Comparison.differs(column, size) ? " bad differs" : ""}" data-label="${column.heading()}">@template.digits(column.textAt(size))</td>@endfor</tr>
@endfor
          </tbody>
        </table>
      </div>
      @if(comparison.hasDifferences())<p class="note">A count with ✗ differs from a prediction, or from another run's.</p>@endif
      @template.downloads("counts", around)
    </div>
  </div>
</section>
