package dev.benares.runner.plan;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The series that come next, and where: one for a large run, and any number for a chunk of small ones.
 *
 * @param worker the one that has their journals, if one has
 */
public record Choice(List<Candidate> series, Scale scale, Allowance.Share share, Optional<Places.Worker> worker) {
    /** Which run is next, and where. Empty while the series that comes first must wait. */
    public static Optional<Choice> next(List<Candidate> waiting, List<Choice> underWay, Places places) {
        Set<String> busy = underWay.stream()
                .flatMap(choice -> choice.series.stream())
                .map(Candidate::group)
                .collect(Collectors.toSet());
        long groups = Stream.concat(busy.stream(), waiting.stream().map(Candidate::group))
                .distinct()
                .count();
        List<Choice> possible = waiting.stream()
                .filter(series -> !busy.contains(series.group()))
                .sorted(Comparator.comparing(Candidate::rank, Candidate.Rank.ORDER))
                .map(series -> of(series, groups, places))
                .filter(choice -> choice.workerHasRoom(underWay))
                .toList();
        return possible.stream()
                .findFirst()
                .filter(first -> first.mayStartBeside(underWay, places))
                .map(first -> first.scale == Scale.LARGE ? first : first.filledFrom(possible, groups, places));
    }

    private static Choice of(Candidate series, long groups, Places places) {
        boolean timed = series.division() == Candidate.Division.ALWAYS;
        boolean divided = timed || (groups == 1 && series.division() == Candidate.Division.IF_ALONE);
        if (places.site() == Places.Site.WORKERS && series.scale() == Scale.LARGE && divided) {
            return new Choice(List.of(series), Scale.LARGE, Allowance.Share.ALL_WORKERS, Optional.empty());
        }
        return new Choice(
                List.of(series),
                series.scale(),
                timed || groups == 1 ? Allowance.Share.WHOLE_MACHINE : series.least(),
                Optional.ofNullable(places.homes().get(series.group())));
    }

    private boolean workerHasRoom(List<Choice> underWay) {
        return worker.filter(home -> underWay.stream()
                                .filter(other -> other.worker.equals(worker))
                                .count()
                        >= home.threads())
                .isEmpty();
    }

    private boolean mayStartBeside(List<Choice> underWay, Places places) {
        if (isExclusive(places)) {
            return underWay.isEmpty();
        }
        return underWay.size() < mostAtOnce(places)
                && underWay.stream()
                        .allMatch(other -> !other.isExclusive(places) && underWay.size() < other.mostAtOnce(places));
    }

    /** Whether it takes all that the job has. A whole worker is only one of several. */
    private boolean isExclusive(Places places) {
        return share
                == (places.site() == Places.Site.WORKERS ? Allowance.Share.ALL_WORKERS : Allowance.Share.WHOLE_MACHINE);
    }

    private int mostAtOnce(Places places) {
        return places.site() == Places.Site.WORKERS
                ? places.threads()
                : series.get(0).threads();
    }

    /** Adds the small runs that come next and can go to the same place, group by group, and leaves each other thread as many groups. */
    private Choice filledFrom(List<Choice> possible, long groups, Places places) {
        Map<String, List<Candidate>> byGroup = possible.stream()
                .filter(other -> other.worker.equals(worker))
                .takeWhile(other ->
                        other.scale == scale && other.share == share && other.mostAtOnce(places) == mostAtOnce(places))
                .map(other -> other.series.get(0))
                .collect(Collectors.groupingBy(Candidate::group, LinkedHashMap::new, Collectors.toList()));
        long threads = isExclusive(places) ? 1 : mostAtOnce(places);
        return new Choice(
                byGroup.values().stream()
                        .limit((groups + threads - 1) / threads)
                        .flatMap(List::stream)
                        .limit(Scale.CHUNK)
                        .toList(),
                scale,
                share,
                worker);
    }
}
