package dev.benares.runner.cli;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.Families;
import dev.benares.runner.app.Planner;
import dev.benares.runner.app.Request;
import dev.benares.runner.cli.input.NoticeFlags;
import dev.benares.runner.cli.input.WorkFlags;
import dev.benares.runner.database.Access;
import dev.benares.runner.kind.Task;
import dev.benares.runner.watch.Receiver;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that asks for runs, and so can also be scheduled. */
public abstract class RequestCommand extends Action implements Schedulable {
    @Option(names = "--name", paramLabel = "TEXT", order = 40, description = "A label to find the runs by.")
    private @Nullable String name;

    @Option(names = "--new", order = 41, description = "Start a new run even if the same one is unfinished.")
    private boolean anew;

    @Mixin
    private WorkFlags flags = new WorkFlags();

    @Mixin
    private NoticeFlags notices = new NoticeFlags();

    protected abstract Task task();

    @Override
    public final Request order() {
        return new Request(task(), name, anew, flags.options(root()));
    }

    @Override
    public final Integer call() {
        Request request = order();
        request.task().refuseSlips();
        List<Receiver> receivers = notices.receivers(root());
        Planner planner = new Planner(request, this::puzzle).checkRoom(root().database());
        return Session.with(
                this,
                Access.WORK,
                receivers,
                session -> session.work(request.options(), receivers, held -> held.takeOn(planner)));
    }

    /** In its one spelling, and refused if there is no such puzzle. Nothing is searched for. */
    protected final PuzzleSpec checked(PuzzleSpec asked) {
        PuzzleSpec spec = Families.of(asked).spelled(asked);
        return spec.isSearched() ? spec : puzzle(spec).spec();
    }
}
