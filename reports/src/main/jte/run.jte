@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param RunPage page
@param Pictures pictures
!{Run run = page.run(); var notation = page.detail().puzzle().notation(); var rates = page.rates().chart(); var days = page.rates().byDate(); Film film = page.film().orElse(null); var tallies = page.tallyChart(); var moves = page.endMoves();}
@template.layout(title = "Run " + run.id(), root = "../", edition = page.edition(), parts = Pages.Part.PANELS.and(Pages.Part.PLAYER, film != null), content = @`
  @template.runHead(run)
  <section class="cards wide">
    <figure class="card">
      <h3>${film != null ? "Move by move" : run.measured().signum() == 0 ? "The start" : "The position reached"}</h3>
      @template.scene(page.position(), pictures, "position", film, page.whyStill())
    </figure>
    @template.facts(page.facts())
    @if(run.isProved())@template.check(run)@endif
    @if(tallies.isPresent())
      <figure class="card">
        @template.figure(tallies.get(), pictures)
        <details>
          <summary>The exact figures</summary>
          <div class="fitted">
            <table id="tallies">
              <thead><tr><th class="n">${notation.pieceNoun()}</th><th class="n">measured</th><th class="n">predicted</th></tr></thead>
              <tbody>
              @for(PieceTally tally : page.tallies())
                <tr><td class="n head" data-label="${notation.pieceNoun()}">${notation.pieceName(tally.piece())}</td><td class="n" data-label="measured">@template.digits(Figures.count(tally.measured()))</td><td class="n" data-label="predicted">${tally.predicted() == null ? "no formula" : Figures.count(tally.predicted())}</td></tr>
              @endfor
              </tbody>
            </table>
          </div>
        </details>
      </figure>
    @endif
    @if(rates.isPresent())
      <figure class="card">
        @template.figure(rates.get(), pictures)
        <figcaption>Producing and checking, on all threads together. Commits and pauses are left out.</figcaption>
      </figure>
    @endif
    @if(days.isPresent())
      <figure id="by-date" class="card">
        @template.figure(days.get(), pictures)
        <figcaption>The same for each day of work, in UTC.</figcaption>
      </figure>
    @endif
    @if(!moves.isEmpty())
      <div class="card">
        <h3>First and last moves</h3>
        <div class="fitted">
          <table id="moves">
            <tbody>
            @for(int i = 0; i < moves.size(); i++)
              @if(i > 0 && !moves.get(i).step().equals(moves.get(i - 1).step().add(java.math.BigInteger.ONE)))<tr><td class="n">⋮</td><td></td></tr>@endif
              <tr><td class="n">@template.digits(Figures.count(moves.get(i).step()))</td><td>${page.phrase(moves.get(i))}</td></tr>
            @endfor
            </tbody>
          </table>
        </div>
      </div>
    @endif
  </section>
  @if(!page.detail().attempts().isEmpty())@template.attempts(new Timeline(page.detail().attempts()), run, pictures)@endif
`)
