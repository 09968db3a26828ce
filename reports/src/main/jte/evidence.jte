@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param EvidencePage page
@template.layout(title = "Evidence", root = "", edition = page.edition(), content = @`
  <section id="answer" class="answer">
    <h1>Evidence</h1>
    <p>${page.headline()}</p>
  </section>
  <section class="pair">
    <div class="card">
      <h3>How to check it</h3>
      <p>Run <code>sh check.sh</code> in this folder. It needs a JDK of Java 17 or later, and nothing of Benares.</p>
      <p>It holds each file to the puzzle, the size and the count that its b-file claims. It exits 0 if every term is confirmed, and 1 if a file is wrong or missing.
        It exits 2 if it could not finish, as when Java runs out of memory. That rejects nothing.</p>
      <p>All that you must trust is <a href="check.sh">that script</a> and three short programs:
        <a href="checker/CheckEvidence.java">CheckEvidence</a>, <a href="checker/CheckCertificate.java">CheckCertificate</a> and <a href="checker/CheckProof.java">CheckProof</a>.</p>
    </div>
    <div class="card">
      <h3>What the files show</h3>
      <p>A <b>b-file</b> lists sizes and counts. Its first lines name the puzzle. An arc such as AB lets a disk go from peg A to peg B.
        A start or a goal of A is the whole tower on that peg. AB... has the odd disks on A and the even ones on B, and ...AB counts from the largest disk, which is on B.</p>
      <p>A <b>certificate</b> is a solution, written as rules that build on one another. It shows that so many legal moves lead from the start to the goal. It does not show that fewer will not do.</p>
      <p>A <b>proof</b> shows that no solution is shorter. With both, the term is exact.</p>
      <p>Nothing here speaks of any other size. A formula or a recurrence that fits these terms remains unproved.</p>
    </div>
  </section>
  @for(SeriesEvidence one : page.series())
    !{Series series = one.series();}
    <section>
      <h2>@if(series.plan().name() != null)<bdi>${series.plan().name()}</bdi>: @endif${Titles.ofPuzzle(series)}</h2>
      <div class="card">
        @for(String sentence : one.sentences())<p>${sentence}</p>@endfor
        <p class="links">@for(String file : one.bFiles().keySet())<a href="${file}">${file}</a> @endfor</p>
        <div class="fitted">
          <table>
            <thead><tr><th class="n">size</th><th class="n">moves</th><th>certificate</th><th>proof</th></tr></thead>
            <tbody>
            @for(Run run : one.terms().values())
              <tr><td class="n head" data-label="size">${Series.sizeOf(run)}</td><td class="n" data-label="moves">${run.measuredText()}</td><td data-label="certificate"><a href="${one.certificateOf(run)}">${one.certificateOf(run)}</a></td><td data-label="proof">@if(run.isProvedShortest())<a href="${one.proofOf(run)}">${one.proofOf(run)}</a>@else none @endif</td></tr>
            @endfor
            </tbody>
          </table>
        </div>
      </div>
    </section>
  @endfor
  @if(page.leftOut() > 0)<p class="note">Of the report's runs, ${Figures.count(page.leftOut())} are left out here. Windows, boards, censuses and series without a count have no terms to certify.</p>@endif
`)
