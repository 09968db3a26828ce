@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param SeriesPage page
@param Pictures pictures
!{Series series = page.series(); Answer answer = new Answer(series.runs(), java.util.List.of(PuzzleSeries.of(series)), java.util.List.of()); boolean first = page.paging().number() == 1; var playable = first ? page.playable() : java.util.List.<Run>of(); var rows = page.paging().of(series.runs());}
@template.layout(title = series.title(), root = "../", edition = page.edition(), parts = playable.isEmpty() ? java.util.List.of() : java.util.List.of(Pages.Part.PLAYER), content = @`
<section id="answer" class="answer ${answer.cssClass()}">
<h1>@if(series.plan().name() != null)<bdi>${series.plan().name()}</bdi>: @endif${Titles.ofPuzzle(series)}</h1>
<p>${answer.headline()}.</p>
</section>
@if(first)
@template.series(view = PuzzleView.of(series), pictures = pictures, links = @`<p class="links">@if(!series.terms().isEmpty())<a href="../${Pages.baseOf(series)}.txt">b-file</a>@endif@if(!page.siblings().isEmpty()) The same puzzle: @endif@for(Series other : page.siblings())<a href="../${Pages.baseOf(other)}.html"><bdi>${other.brief()}</bdi></a> @endfor</p>`)
!{OeisEntry entry = OeisEntry.of(series.terms()).orElse(null);}
<section class="cards wide">
@if(!playable.isEmpty())
<figure id="play" class="card" data-scenes="${page.packedScenes()}">
<h3>Move by move</h3>
<p><select aria-label="The run to play">@for(Run run : playable)<option selected="${run == playable.get(playable.size() - 1)}">${Titles.ofSize(run.plan().puzzle())}, ${Figures.count(run.measured(), "move")} (run ${run.id()})</option>@endfor</select></p>
<div><noscript>The player needs JavaScript.</noscript></div>
</figure>
@endif
@if(entry != null)
<div id="oeis" class="card">
<h3>For the OEIS</h3>
<dl><dt>data</dt><dd><code class="paste">${entry.data()}</code></dd><dt>offset</dt><dd>${entry.offset()}</dd></dl>
@if(!entry.isWhole())<p class="note">The data ends at about 260 characters, or at the first size that is missing. Further terms go in the b-file.</p>@endif
</div>
@endif
@if(page.provedExample().isPresent())@template.check(page.provedExample().get())@endif
</section>
@endif
<section id="list">
<h2>Runs</h2>
@template.paging(page.paging(), "runs", "#list")
@template.runTable(runs = rows, root = "../", edition = page.edition(), ofSeries = true)
@for(String note : RunTable.caveats(rows))<p class="note">${note}</p>@endfor
@if(!page.small().isEmpty())<p class="note">${page.small().stream().allMatch(run -> run.plan().store() == StoreMode.COUNTS) ? "These runs stored their counts and no moves, so they cannot be played. " : ""}A run without a link is small and ordinary. <code>benares show</code> tells more of it, and <code>benares report --all-pages</code> gives it a page.</p>@endif
</section>
`)
