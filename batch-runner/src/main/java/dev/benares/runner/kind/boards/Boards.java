package dev.benares.runner.kind.boards;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.BoardResult;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Totals;
import dev.benares.core.runs.Workload;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The stored boards of a run. Its totals cover the unbroken row of finished boards from the first. */
final class Boards {
    private final Store store;
    private final Run run;
    private final BoardPages pages;

    /** A board and its place in the run, from 0. */
    record Numbered(int number, BoardResult result) {}

    Boards(Store store, Run run) {
        this.store = store;
        this.run = run;
        this.pages = new BoardPages(store.database(), run);
    }

    /** Throws if any is missing. */
    List<BoardResult> all() {
        return read(allPages(), 0, pages.count(), outcome -> true).stream()
                .map(Numbered::result)
                .toList();
    }

    /** Of those before board {@code next}. */
    List<BoardResult> where(int next, Predicate<Outcome> chosen) {
        return read(pages.between(0, next), 0, next, chosen).stream()
                .map(Numbered::result)
                .toList();
    }

    /** Throws unless every board is there, and every one that the run's totals count is done. */
    void checkPresent() {
        if (allPages().stream()
                .flatMap(page -> page.outcomes().stream())
                .limit(run.effort().partsDone())
                .anyMatch(outcome -> !outcome.done())) {
            throw new MismatchException("The solutions of some of its boards are missing.");
        }
    }

    private List<BoardPages.Page> allPages() {
        List<BoardPages.Page> stored = pages.all();
        if (stored.stream().mapToInt(page -> page.outcomes().size()).sum() != pages.count()) {
            throw new MismatchException("Some of its boards are missing.");
        }
        return stored;
    }

    /** The unfinished ones from board {@code first} up to, but without, {@code next}. */
    List<Numbered> open(int first, int next) {
        return read(pages.between(first, next), first, next, outcome -> !outcome.done());
    }

    private static List<Numbered> read(List<BoardPages.Page> pages, int first, int next, Predicate<Outcome> chosen) {
        TaskLines reader = new TaskLines();
        List<Numbered> boards = new ArrayList<>();
        for (BoardPages.Page page : pages) {
            String[] tasks = page.tasks().split("\n", -1);
            if (tasks.length != page.outcomes().size()) {
                throw new MismatchException("The boards from number " + (page.first() + 1)
                        + " on are damaged. Solve them again with --new.");
            }
            for (int number = Math.max(first, page.first()); number < Math.min(next, page.next()); number++) {
                Outcome outcome = page.outcomes().get(number - page.first());
                if (chosen.test(outcome)) {
                    boards.add(new Numbered(number, outcome.of(reader.read(tasks[number - page.first()]))));
                }
            }
        }
        return boards;
    }

    /** Stores finished boards and the state of unfinished searches, and returns the moves that this added. */
    BigInteger save(List<Numbered> boards) {
        NavigableMap<Integer, BoardPages.Page> changed = new TreeMap<>();
        long moves = 0;
        for (Numbered board : boards) {
            Map.Entry<Integer, BoardPages.Page> before = changed.floorEntry(board.number());
            BoardPages.Page page =
                    before != null && board.number() < before.getValue().next()
                            ? before.getValue()
                            : pageOf(board.number());
            changed.put(page.first(), page);
            Outcome stored = page.outcomes().get(board.number() - page.first());
            Outcome now = Outcome.of(board.result());
            // A worker that was slow must not take a search back.
            if (!stored.done()
                    && (now.done() || stored.search().nodes() <= now.search().nodes())) {
                page.outcomes().set(board.number() - page.first(), now);
                moves += requireNonNullElse(board.result().measured(), ZERO).longValue();
            }
        }
        if (!changed.isEmpty()) {
            pages.save(changed.values());
            Run now = store.runs().get(run.id());
            addUp(now.totals(), now.effort().partsDone());
        }
        return BigInteger.valueOf(moves);
    }

    private BoardPages.Page pageOf(int number) {
        return pages.between(number, number + 1).stream()
                .findFirst()
                .orElseThrow(() -> new MismatchException(
                        "Board number " + (number + 1) + " is missing. Solve the boards again with --new."));
    }

    private void addUp(Totals before, int countedBefore) {
        Totals totals = before;
        int counted = countedBefore;
        for (int next = counted; counted == next && counted < pages.count(); ) {
            BoardPages.Page page = pageOf(counted);
            List<Outcome> done = page.outcomes().stream()
                    .skip(counted - (long) page.first())
                    .takeWhile(Outcome::done)
                    .toList();
            totals = extend(totals, done);
            counted += done.size();
            next = page.next();
        }
        store.runs().saveTotals(run.id(), totals, totals.measured(), counted);
    }

    private static Totals extend(Totals totals, List<Outcome> outcomes) {
        byte[] moves = Outcome.movesOf(outcomes);
        return totals.plus(BigInteger.valueOf(moves.length), moves, BigInteger.valueOf(moves.length));
    }

    /** Replays every stored solution, and adds up the totals again. With {@code reopen}, what is wrong is set to be done again. */
    List<String> verify(boolean reopen) {
        List<BoardPages.Page> all = pages.all();
        String digest =
                TaskLines.digest(all.stream().map(BoardPages.Page::tasks).collect(Collectors.joining("\n")));
        if (!(run.plan().workload() instanceof Workload.Parts given
                && given.digest().equals(digest))) {
            return List.of("The stored boards are not the ones that were given. Solve them again with --new.");
        }
        int counted = run.effort().partsDone();
        List<String> problems = new ArrayList<>();
        Totals sum = Totals.NONE;
        for (BoardPages.Page page : all) {
            sum = extend(
                    sum,
                    page.outcomes().stream()
                            .limit(Math.max(0, counted - page.first()))
                            .toList());
            for (Numbered board : read(List.of(page), 0, page.next(), outcome -> true)) {
                problemOf(board.result(), board.number() < counted).ifPresent(problem -> {
                    problems.add(problem);
                    page.outcomes().set(board.number() - page.first(), Outcome.WAITING);
                });
            }
        }
        if (problems.isEmpty() && !sum.equals(run.totals())) {
            problems.add("The run's totals are not the sum of its boards.");
        }
        if (!problems.isEmpty() && reopen) {
            pages.save(all);
            store.lifecycle().reopen(run.id());
            addUp(Totals.NONE, 0);
        }
        return problems;
    }

    private static Optional<String> problemOf(BoardResult board, boolean counted) {
        try {
            board.tiles();
        } catch (MismatchException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
        boolean lost = board.isDone() ? board.measured() == null && board.task().isSolvable() : counted;
        return lost ? Optional.of("The solution of board " + board.task().id() + " is missing.") : Optional.empty();
    }
}
