@import dev.benares.report.charts.*
@import dev.benares.report.html.*
@import dev.benares.report.runs.*
@param VariantSection variant
!{var raced = variant.raced(); var races = Race.among(raced); var times = variant.times(); Double growth = variant.count().growth();}
!{double top = races.stream().mapToDouble(Race::fastest).max().orElse(1);}
<section class="variant">
  <h2>${Titles.ofVariant(variant.puzzle())}</h2>
  <div class="cards">
    <figure class="card">
      <h3>Moves against size</h3>
      @template.chart(variant.moves())
      <figcaption>Predicted: <b>${Titles.ofFormula(variant.count().closedForm())}</b>.@if(variant.count().conjectured()) ${String.valueOf(Basis.CONJECTURE.caveat())}@endif</figcaption>
    </figure>
    @if(times.isPresent())
      <figure class="card">
        <h3>Time against size</h3>
        @template.chart(times.get())
        <table class="growth">
          <thead><tr><th>Growth for each ${Titles.pieceNoun(variant.puzzle())}</th><th class="n">Fitted</th><th class="n">Predicted</th></tr></thead>
          <tbody>
          @for(Growth one : variant.growths())
            !{var fit = one.fit();}
            <tr>
              <td>${one.label()}@if(fit.isPresent()), ${fit.get().from()} to ${fit.get().to()}@endif</td>
              <td class="n">${fit.isPresent() ? "× " + String.format(java.util.Locale.ROOT, "%.2f", fit.get().factor()) : "no fit"}</td>
              <td class="n">${growth == null ? "varies" : "× " + Axis.plain(growth)}</td>
            </tr>
          @endfor
          </tbody>
        </table>
        <figcaption>Hollow marks are in the noise, below ${Figures.duration(Growth.NOISE_SECONDS)}. A fit needs ${Growth.FEWEST_SIZES} sizes above it.</figcaption>
      </figure>
    @endif
    <figure class="card">
      <h3>Rates at ${Titles.ofSize(raced.get(0).plan().puzzle())}</h3>
      @for(Race race : races)
        <div class="race">
          <p><span>${race.entrant().label()}, ${Figures.count(race.entrant().threads(), "thread")}</span> <b>${Figures.rate(race.median())}</b></p>
          <svg class="look${variant.lookOf(race) % 6}" aria-hidden="true">
            <rect height="14" rx="2" width="${Axis.plain(100 * race.median() / top)}%"/>
            @if(race.runs() > 1)<line y1="7" y2="7" x1="${Axis.plain(100 * race.slowest() / top)}%" x2="${Axis.plain(100 * race.fastest() / top)}%"/>@endif
          </svg>
          @if(race.runs() > 1)<p class="note">Median of ${race.runs()} runs, from ${Figures.rate(race.slowest())} to ${Figures.rate(race.fastest())}.</p>@endif
        </div>
      @endfor
      <figcaption>Moves produced, checked and stored in a second of elapsed time, commits included.</figcaption>
    </figure>
  </div>
</section>
