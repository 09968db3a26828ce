package dev.benares.core.status;

import dev.benares.core.moves.Words;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.SeriesKey;
import java.util.Set;

/** The digests of the series that jobs are at work on, and of those that they want more of. */
public record SeriesStates(Set<String> working, Set<String> wanted) {

    /** Whether a series may still grow without anyone asking for more. */
    public enum State {
        WORKING,
        WAITING,
        ENDED;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    public State of(Series series) {
        String digest = SeriesKey.of(series.plan()).digest();
        if (working.contains(digest) || series.runs().stream().anyMatch(run -> run.workStatus() == RunStatus.RUNNING)) {
            return State.WORKING;
        }
        boolean unfinished = series.endedBy() == null && series.runs().stream().anyMatch(Run::isOpen);
        return unfinished || wanted.contains(digest) ? State.WAITING : State.ENDED;
    }
}
