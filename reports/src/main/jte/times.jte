@import dev.benares.report.charts.*
@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param TimesSection section
@param Overview.Surroundings around
@param Pictures pictures
!{var chart = section.chart(); var notable = section.notable(); boolean fitted = notable.stream().anyMatch(one -> one.growth().fit().isPresent()); TextTable table = section.table();}
<div class="pair top times">
  @if(chart.isPresent())
    <figure class="card">
      @template.figure(chart.get(), pictures, section.puzzle().label())
      @if(!notable.isEmpty())
        <div class="fitted">
          <table class="growth">
            <thead><tr><th>method</th><th class="n">rate at ${Titles.ofSize(section.raced().get(0).plan().puzzle())}</th>@if(fitted)<th class="n">growth for each ${section.pieceNoun()}</th>@endif</tr></thead>
            <tbody>
            @for(TimesSection.Standing one : notable)
              !{Growth.Fit fit = one.growth().fit().orElse(null);}
              <tr><td class="head">${one.label()}</td><td class="n" data-label="rate">${one.race() == null ? "" : Figures.rate(one.race().median())}</td>@if(fitted)<td class="n rough" data-label="growth">@if(fit != null)${String.format(java.util.Locale.ROOT, "× %.2f", fit.factor())}, from ${fit.from()} to ${fit.to()}@if(!fit.weakness().isEmpty()) <i class="tag">weak</i> ${fit.weakness()}@endif@endif</td>@endif</tr>
            @endfor
            </tbody>
          </table>
        </div>
        @if(fitted)<figcaption>Growth is fitted to CPU time, over at least ${Growth.FEWEST_SIZES} sizes that took ${Figures.duration(Growth.NOISE_SECONDS)} or more.${section.predictedGrowth().map(factor -> " The formula predicts × " + Axis.plain(factor) + ".").orElse("")} </figcaption>@endif
      @endif
      @if(section.times().hasRepeats())<p class="note">An upright line spans repeated runs.</p>@endif
    </figure>
  @endif
  <div class="card tabular">
    <h3>Times by method</h3>
    <div class="fitted">
      <table class="by-method">
        <thead><tr>@for(String heading : table.headings())<th class="n">${heading}</th>@endfor</tr></thead>
        <tbody>
@for(var row : table.rows())
<tr>@for(int i = 0; i < row.size(); i++)<td class="n${i == 0 ? " head" : ""}" data-label="${table.headings().get(i)}">@template.digits(row.get(i))</td>@endfor</tr>
@endfor
        </tbody>
      </table>
    </div>
    @for(String note : TimesBySize.notesOf(section.times()))<p class="note">${note}</p>@endfor
    @template.downloads("times", around)
  </div>
</div>
