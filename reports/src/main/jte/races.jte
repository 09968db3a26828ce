@import dev.benares.report.html.*
@import dev.benares.core.runs.*
@param TimesSection variant
!{var races = variant.races(); double top = races.stream().mapToDouble(Race::fastest).max().orElse(1);}
<svg xmlns="http://www.w3.org/2000/svg" class="chart races" role="img" aria-label="Rates" width="400" height="${48 * races.size()}" viewBox="0 0 400 ${48 * races.size()}">
  @for(int i = 0; i < races.size(); i++)
    !{Race race = races.get(i);}
    <g class="look${variant.lookOf(race) % 6}" transform="translate(0 ${48 * i})">
      <text y="14">${race.entrant().label()}, ${Figures.count(race.entrant().threads(), "thread")}@if(race.runs() > 1), median of ${race.runs()}@endif</text>
      <text class="rate" x="400" y="32" text-anchor="end">${Figures.rate(race.median())}</text>
      <rect y="20" height="14" rx="2" width="${Math.max(1, Math.round(290 * race.median() / top))}"/>
      @if(race.runs() > 1)<line y1="27" y2="27" x1="${Math.round(290 * race.slowest() / top)}" x2="${Math.round(290 * race.fastest() / top)}"><title>From ${Figures.rate(race.slowest())} to ${Figures.rate(race.fastest())}</title></line>@endif
    </g>
  @endfor
</svg>
