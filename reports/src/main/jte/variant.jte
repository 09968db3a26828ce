@import dev.benares.report.charts.*
@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param VariantSection variant
@param Pictures pictures
!{var times = variant.times(); Double growth = variant.count().growth(); String name = variant.puzzle().variant();}
<section class="variant">
  <h2>${Titles.ofVariant(variant.puzzle())}</h2>
  <div class="cards">
    <figure class="card">
      @template.figure(variant.moves(), pictures, name)
      <figcaption>Predicted: <b>${Titles.ofFormula(variant.count().closedForm())}</b>.@if(variant.count().conjectured()) ${String.valueOf(Basis.CONJECTURE.caveat())}@endif</figcaption>
    </figure>
    @if(times.isPresent())
      <figure class="card">
        @template.figure(times.get(), pictures, name)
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
    @if(variant.races().size() > 1)
      <figure class="card">
        <h3>Rates at ${Titles.ofSize(variant.raced().get(0).plan().puzzle())}</h3>
        @template.races(variant)
        <p class="files"><a href="${pictures.add(name + " rates", "races", variant)}">SVG</a></p>
        <figcaption>Moves produced, checked and stored in a second of elapsed time, commits included. A line spans repeated runs, from the slowest to the fastest.</figcaption>
      </figure>
    @endif
  </div>
</section>
