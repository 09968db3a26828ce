package dev.benares.runner.app;

import dev.benares.core.runs.Run;
import dev.benares.core.status.ScheduleState;
import java.util.List;
import java.util.function.UnaryOperator;

/** What queries need of the schedules, which are built on them. */
public interface Agenda {
    /** Gives each run of one moment the time that it has left on its schedule, if it has one. */
    UnaryOperator<Run> outlooks();

    List<ScheduleState> states();
}
