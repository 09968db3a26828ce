@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param String title
@param String root
@param Edition edition
@param gg.jte.Content content
@param java.util.List<Pages.Part> parts = java.util.List.of(Pages.Part.PANELS)
<%-- A live page may come to have anything. --%>
!{var used = edition.live() ? java.util.List.of(Pages.Part.values()) : parts;}
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:${edition.live() ? "; connect-src 'self'; form-action 'self'" : ""}">
  <link rel="icon" href="data:,">
  <title>${title} · Benares</title>
  $unsafe{"<style>" + Pages.styleFor(used) + "</style>"}
</head>
<body>
<header>
  <a href="${root}index.html"><b>Benares</b> · measured against predicted</a>
  @if(edition.live())<nav><a href="${root}./">Now</a> <a href="${root}index.html">Runs</a></nav>@endif
  <time>${Figures.instant(edition.madeAt())}</time>
</header>
@if(edition.live())<p id="lost" class="answer bad" role="alert" hidden></p>@endif
<main>${content}</main>
<script>$unsafe{Pages.scriptFor(used)}</script>
</body>
</html>
