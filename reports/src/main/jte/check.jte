@import dev.benares.report.html.*
@import dev.benares.report.text.*
@import dev.benares.core.runs.*
@param Run run
!{String certificate = "run" + run.id() + ".json"; String proof = "run" + run.id() + ".proof.gz";}
<%-- A goal that cannot be reached has a proof, and no certificate. --%>
!{boolean solved = run.knownMeasure() != null;}
<div id="check" class="card">
<h3>Check it yourself</h3>
<p>For run ${run.id()}. The first line needs this database, and the rest only a JDK. <code>checker</code> comes with Benares.</p>
<p><code class="paste">benares verify ${run.id()} --proof ${proof}@if(solved) --certificate ${certificate}@endif</code></p>
@if(solved)<p><code class="paste">java checker/CheckCertificate.java ${certificate}</code></p>@endif
<p><code class="paste">java checker/CheckProof.java ${proof}</code></p>
</div>
