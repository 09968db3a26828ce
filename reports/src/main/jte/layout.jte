@import dev.benares.report.html.*
@import dev.benares.report.runs.*
@param String title
@param String home
@param java.time.Instant madeAt
@param gg.jte.Content content
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
  <link rel="icon" href="data:,">
  <title>${title} · Benares</title>
  $unsafe{"<style>" + Pages.STYLE + "</style>"}
</head>
<body>
<header>
  <a href="${home}"><b>Benares</b> · measured against predicted</a>
  <time>${Figures.instant(madeAt)}</time>
</header>
<main>${content}</main>
<script>$unsafe{Pages.SCRIPT}</script>
</body>
</html>
