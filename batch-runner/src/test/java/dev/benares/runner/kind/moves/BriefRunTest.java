package dev.benares.runner.kind.moves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolutionSource;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.grammar.GrammarText;
import dev.benares.core.memory.PagePool;
import dev.benares.core.memory.PageSource;
import dev.benares.core.proof.Claim;
import dev.benares.core.proof.ProofChecker;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.PegNaming;
import dev.benares.core.puzzle.Proofs;
import dev.benares.core.runs.Machine;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.StoreMode;
import dev.benares.core.search.Renaming;
import dev.benares.core.search.SolutionSearch;
import dev.benares.runner.cli.ProductTest;
import dev.benares.runner.database.Database;
import dev.benares.runner.kind.BriefWork;
import dev.benares.runner.kind.OpenEnd;
import dev.benares.runner.kind.Task;
import dev.benares.runner.kind.moves.search.BriefSearch;
import dev.benares.runner.kind.moves.search.BriefSearches;
import dev.benares.runner.plan.Plan;
import dev.benares.runner.services.Pause;
import dev.benares.runner.settings.SearchRoom;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Store;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small runs that share a search store what each would alone. */
class BriefRunTest extends ProductTest {
    private static final String RING = "AB,BC,CD,DA";

    private Database database;
    private Store store;
    private MovesKind kind;

    @BeforeEach
    void open() {
        database = benares.open();
        store = benares.services(database, new Pause()).store();
        kind = kindWithin(1L << 30);
        kind.rest();
    }

    @AfterEach
    void close() {
        kind.rest();
        database.close();
    }

    private MovesKind kindWithin(long memory) {
        return new MovesKind(Families::puzzle, new SearchRoom(folder, memory, 0));
    }

    private static PuzzleSpec tower(String arcs, int disks, String start, String goal) {
        PuzzleSpec asked = new PuzzleSpec("hanoi", disks, "arcs", 4, start, goal, null, arcs, SolutionSource.SEARCH);
        return Families.of(asked).spelled(asked);
    }

    private Run queue(PuzzleSpec spec) {
        return queue(spec, SolvingMethod.COMPOSED);
    }

    private Run queue(PuzzleSpec spec, SolvingMethod method) {
        Task task = new MovesTask(
                List.of(spec), List.of(method), 1, StoreMode.COUNTS, false, null, null, null, null, true, OpenEnd.NONE);
        Run run = store.queueing().add(task.plans(null, Families::puzzle), null).get(0);
        task.prepare(store, List.of(run), Families::puzzle);
        return run;
    }

    private Run save(Run run, BriefWork work) {
        store.attempts().hold(run);
        AttemptId attempt = store.attempts().begin(run, Machine.here(""), 1, Duration.ofSeconds(1));
        store.attempts().commit(attempt, null, () -> Duration.ZERO, () -> work.save(attempt));
        return store.runs().get(run.id());
    }

    private void assertStoresWhatItWouldAlone(PuzzleSpec spec) {
        Run queued = queue(spec);
        Run run = save(queued, kind.briefly(store, queued, true, () -> false).orElseThrow());
        Renaming puzzle = PegNaming.CANONICAL.of(spec);
        try (SolutionSearch alone = Families.of(spec).searchable().search(puzzle.searched(), PageSource::inMemory)) {
            SolutionSearch.Found found = alone.solve(puzzle, () -> {});
            Claim claim = Proofs.claim(spec, found.distance());
            try (ProofChecker checker = new ProofChecker(claim, PageSource::inMemory)) {
                assertThat(run.effort().search().proof())
                        .as("%s", spec)
                        .isEqualTo(Proofs.check(alone, puzzle, claim, checker, () -> {}));
                assertThat(run.effort().search().checked()).isEqualTo(checker.accepted());
            }
            assertThat(run.measured()).isEqualTo(found.solution().length());
            assertThat(GrammarText.write(
                            new Solutions(store).of(run).orElseThrow().solution()))
                    .isEqualTo(GrammarText.write(found.solution()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {RING, "A-B,B-C,C-D", "A-B,A-C,A-D", "A-B,BC,CA,C-D,DB", "A-B,A-C,B-C,A-D,B-D", "AB,B-C,CD"})
    void sizesStartsAndGoalsMayComeInAnyOrder(String arcs) {
        List<PuzzleSpec> specs = new ArrayList<>(
                List.of(tower(arcs, 3, "3/2/1/", "B"), tower(arcs, 3, "3/2/1/", "D"), tower(arcs, 3, "A", "/1/3/2")));
        for (int disks = 0; disks <= 6; disks++) {
            specs.add(tower(arcs, disks, "C", "B"));
            for (String goal : List.of("B", "C", "D")) {
                specs.add(tower(arcs, disks, "A", goal));
            }
        }
        Collections.shuffle(specs, new Random(arcs.length()));
        for (PuzzleSpec spec : specs) {
            if (spec.size() % 3 == 2) {
                // A search that was first made without a proof has kept no terms.
                assertThat(kind.briefly(store, queue(spec), false, () -> false)).isPresent();
            }
            assertStoresWhatItWouldAlone(spec);
        }
    }

    @Test
    void theNextGoalFindsTheSearchAndItsCheckerUntilTheCommandEnds() {
        assertStoresWhatItWouldAlone(tower(RING, 6, "A", "B"));
        PuzzleSpec next = tower(RING, 6, "A", "C");
        try (BriefSearch shared = BriefSearches.OF_PROCESS.take(next)) {
            assertThat(shared.search().knows(next, 6)).isTrue();
            assertThat(shared.checkerFor(Proofs.claim(next, null), List.of(0, 1, 2, 3))
                            .accepted())
                    .isPositive();
        }
        assertStoresWhatItWouldAlone(next);
        kind.rest();
        assertThat(BriefSearches.OF_PROCESS.bytes()).isZero();
    }

    @Test
    void towersThatDifferInTheirNamesShareAGroupASearchAndItsChecker() {
        List<PuzzleSpec> specs = List.of(
                tower("AC,CB,BD,DA", 6, "A", "D"),
                tower("AD,DC,CB,BA", 4, "A", "D"),
                tower("AB,BD,DC,CA", 5, "C", "B"));
        specs.forEach(this::assertStoresWhatItWouldAlone);
        assertThat(specs.stream().map(spec -> Plan.groupOf(queue(spec).plan())).distinct())
                .hasSize(1);
        Renaming last = PegNaming.CANONICAL.of(specs.get(2));
        try (BriefSearch shared = BriefSearches.OF_PROCESS.take(last.searched())) {
            assertThat(BriefSearches.OF_PROCESS.bytes()).as("no other search").isZero();
            ProofChecker checker = shared.checkerFor(Proofs.claim(last.given(), null), last.pegs());
            assertThat(checker.accepted())
                    .isGreaterThan(store.runs().get(3).effort().search().checked());
        }
    }

    @Test
    void aTryThatIsCutShortAnywhereSpoilsNoLaterOne() {
        Run large = queue(tower(RING, 10, "A", "D"));
        boolean done = false;
        for (int ticks = 0; !done; ticks += 1 + ticks / 3) {
            kind.rest();
            assertStoresWhatItWouldAlone(tower(RING, 4, "A", "C"));
            AtomicInteger left = new AtomicInteger(ticks);
            done = kind.briefly(store, large, true, () -> left.decrementAndGet() < 0)
                    .isPresent();
            assertStoresWhatItWouldAlone(tower(RING, 10, "A", "B"));
        }
    }

    @Test
    void aTryThatOutgrowsItsMemorySpoilsNoLaterOne() {
        kind = kindWithin(1 << 20);
        assertStoresWhatItWouldAlone(tower(RING, 4, "A", "C"));
        assertThat(kind.briefly(store, queue(tower(RING, 30, "A", "D")), true, () -> false))
                .isEmpty();
        assertStoresWhatItWouldAlone(tower(RING, 5, "A", "B"));
        assertThat(BriefSearches.OF_PROCESS.bytes()).isLessThanOrEqualTo(1 << 19);
    }

    /** Leaves a search whose checker will reject its proofs, and returns its pages. */
    private PagePool.Account spoil(PuzzleSpec spec) {
        PagePool.Account pages = new PagePool(0).account();
        BriefSearch spoilt =
                new BriefSearch(spec, Families.of(spec).searchable().search(spec, pages), pages);
        // The line is feasible, and is not the one that the search begins its proof with.
        spoilt.checkerFor(Proofs.claim(spec, null), List.of(0, 1, 2, 3)).check("0:0 | 0:0 | 0:0 | 0:0");
        BriefSearches.OF_PROCESS.keep(spoilt, 1L << 30, store.clock().instant());
        return pages;
    }

    @Test
    void theProofOfARunThatIsTooLongToBeSmallIsLeftToItsJob() {
        PuzzleSpec spec = tower(RING, 22, "A", "D");
        spoil(spec);
        Run queued = queue(spec, SolvingMethod.BLOCKS);
        assertThat(kind.briefly(store, queued, true, () -> false)).isEmpty();
        // The spoilt checker is still kept, which it would not be had it been asked.
        BriefWork composed = kind.briefly(store, queue(spec), true, () -> false).orElseThrow();
        assertThat(composed.objection().orElseThrow()).hasMessageContaining("rejected at potential 1");
    }

    @Test
    void aRejectedProofLeavesTheCountAndNoSearch() {
        PuzzleSpec spec = tower(RING, 4, "A", "D");
        PagePool.Account pages = spoil(spec);
        Run queued = queue(spec);
        BriefWork work = kind.briefly(store, queued, true, () -> false).orElseThrow();
        assertThat(work.objection().orElseThrow()).hasMessageContaining("rejected at potential 1");
        Run run = save(queued, work);
        assertThat(run.measured()).isEqualTo(Families.puzzle(spec).allMoves().count());
        assertThat(run.isProved()).isFalse();
        assertThat(pages.bytes()).isZero();
        assertStoresWhatItWouldAlone(spec);
    }
}
