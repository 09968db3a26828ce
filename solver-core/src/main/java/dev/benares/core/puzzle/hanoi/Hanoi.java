package dev.benares.core.puzzle.hanoi;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.Ends;
import dev.benares.core.engine.Formula;
import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolutionSource;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.grading.Goal;
import dev.benares.core.grading.Grader;
import dev.benares.core.grammar.MoveSource;
import dev.benares.core.grammar.Production;
import dev.benares.core.memory.PageSource;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import dev.benares.core.moves.Words;
import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.GrowthLaw;
import dev.benares.core.puzzle.QuickSearch;
import dev.benares.core.puzzle.Searchable;
import dev.benares.core.puzzle.SizedFamily;
import dev.benares.core.puzzle.Trait;
import dev.benares.core.puzzle.Usage;
import dev.benares.core.puzzle.Verb;
import dev.benares.core.puzzle.hanoi.grading.TowerGrader;
import dev.benares.core.puzzle.hanoi.search.TowerSearch;
import dev.benares.core.search.Renaming;
import dev.benares.core.search.SolutionSearch;
import dev.benares.core.search.breadth.CensusPlan;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The Tower of Hanoi. A solution is built in for the towers that have a known one, and searched for otherwise. */
public final class Hanoi implements SizedFamily, Searchable {
    public static final PuzzleSpec LEGEND = classic(64);
    /** The rule of arcs that have no name. */
    public static final String OWN_ARCS = "arcs";

    @Override
    public String name() {
        return "hanoi";
    }

    public static PuzzleSpec classic(int disks) {
        return new PuzzleSpec("hanoi", disks, "classic", 3, null, null);
    }

    @Override
    public String summary() {
        return "The Tower of Hanoi.";
    }

    @Override
    public List<String> examples() {
        return TowerOptions.EXAMPLES;
    }

    @Override
    public boolean takes(Verb verb) {
        return true;
    }

    @Override
    public List<Option<?>> options(Verb verb) {
        return TowerOptions.of(verb);
    }

    @Override
    public List<Usage> usages(Verb verb) {
        Usage tower = SizedFamily.super.usages(verb).get(0);
        return verb != Verb.SOLVE
                ? List.of(tower)
                : List.of(
                        tower,
                        new Usage(
                                "legend",
                                this,
                                "The 64 disks of the temple of Benares: 18,446,744,073,709,551,615 moves.",
                                List.of(),
                                Values.NONE.with(size(), LEGEND.size())));
    }

    @Override
    public List<IntFunction<PuzzleSpec>> variants(Values values) {
        return TowerOptions.variants(this, values);
    }

    @Override
    public long variantCount(Values values) {
        return TowerOptions.variantCount(this, values);
    }

    @Override
    public Goals goals(Consumer<String> remarks) {
        return new TowerGoals(remarks)::of;
    }

    @Override
    public Grader grader(Goal goal, Values values) {
        return new TowerGrader(goal, values.orNull(TowerOptions.PEGS_FROM), values.all(TowerOptions.PEG_NAMES));
    }

    @Override
    public PuzzleSpec drawn(PuzzleSpec variant, Values values, Random random) {
        if (TowerOptions.ANY_PEG.equalsIgnoreCase(variant.goal())) {
            throw new BadInputException(
                    "A task needs one goal, not 'any'. Give a peg or a position, or leave out --goal.");
        }
        PuzzleSpec task = TowerOptions.ENDS.drawn(
                variant, values, variant.pegs(), new HanoiNotation(variant.pegs(), arcsOf(variant)), random);
        // Whether the solution is built in depends on the positions, so the spec must not ask for a search.
        return task.from(SolutionSource.BUILT_IN);
    }

    @Override
    public Map<String, Object> fieldsOf(Puzzle puzzle) {
        PuzzleSpec spec = puzzle.spec();
        Map<String, Object> fields = new LinkedHashMap<>(Map.of(TowerOptions.PEGS.name(), spec.pegs()));
        fields.putAll(
                spec.rule().equals(OWN_ARCS)
                        ? Map.of(TowerOptions.ARCS.name(), String.valueOf(spec.arcs()))
                        : Map.of(TowerOptions.RULE.name(), spec.rule()));
        return TowerOptions.ENDS.addTo(fields, puzzle);
    }

    @Override
    public Optional<List<TraceLine>> trace(PuzzleSpec spec) {
        return Optional.of(spec)
                .filter(classic(spec.size())::equals)
                .map(tower -> CallTrace.of(tower.size()).stream()
                        .map(CallTrace.Line::shown)
                        .toList());
    }

    @Override
    public String positionNoun() {
        return "pegs";
    }

    @Override
    public String title(PuzzleSpec spec) {
        String ways = spec.rule().equals(OWN_ARCS) ? "arcs " + spec.arcs() : spec.rule() + " rule";
        return "Tower of Hanoi, "
                + (spec.pegs() == 3
                        ? ways
                        : spec.pegs() + " pegs" + (spec.rule().equals("classic") ? "" : ", " + ways));
    }

    @Override
    public String pieceNoun() {
        return "disk";
    }

    @Override
    public void check(PuzzleSpec spec) {
        arcsOf(spec);
    }

    @Override
    public List<String> arcs(PuzzleSpec spec) {
        return arcsOf(spec).names();
    }

    /** The theorem of Berend and Sapir is about a whole tower that goes to another peg, on arcs that join all the pegs. */
    @Override
    public Optional<GrowthLaw> law(PuzzleSpec spec) {
        Arcs arcs = arcsOf(spec);
        return arcs.joinAllPegs()
                        && ends(spec).stream()
                                        .filter(end -> end.length() == 1)
                                        .distinct()
                                        .count()
                                == 2
                ? Optional.of(arcs.haveShed() ? GrowthLaw.SUBEXPONENTIAL : GrowthLaw.EXPONENTIAL)
                : Optional.empty();
    }

    @Override
    public List<Trait> traits() {
        return TowerTraits.of(this);
    }

    @Override
    public List<String> ends(PuzzleSpec spec) {
        return List.of(HanoiNotation.brief(spec.start(), 0), HanoiNotation.brief(spec.goal(), spec.pegs() - 1));
    }

    public static int checkedPegs(int pegs) {
        if (pegs < 3 || pegs > Position.MAX_PLACES) {
            throw TowerOptions.PEGS.refusal(
                    "Cannot play with " + pegs + " pegs. Choose from 3 to " + Position.MAX_PLACES + ".");
        }
        return pegs;
    }

    static Arcs arcsOf(PuzzleSpec spec) {
        checkedPegs(spec.pegs());
        return spec.rule().equals(OWN_ARCS)
                ? TowerOptions.ARCS.checking(() -> Arcs.parse(spec.pegs(), requireNonNullElse(spec.arcs(), "")))
                : TowerOptions.RULE
                        .checking(() -> Words.parse(TowerRule.class, spec.rule()))
                        .on(spec.pegs());
    }

    private static Ends endsOf(PuzzleSpec spec) {
        int disks = spec.size();
        if (disks < 0 || disks > Position.MAX_PIECES) {
            throw new Hanoi()
                    .size()
                    .refusal("Cannot build a tower of " + disks + " disks. Choose from 0 to " + Position.MAX_PIECES
                            + ".");
        }
        return new Ends(
                spec,
                new HanoiNotation(spec.pegs(), arcsOf(spec)),
                Position.allAt(0, disks),
                Position.allAt(spec.pegs() - 1, disks));
    }

    /** A spec that is searched stays so, even where a solution is built in. */
    @Override
    public PuzzleSpec spelled(PuzzleSpec asked) {
        Arcs arcs = arcsOf(asked);
        String rule = TowerRule.of(arcs).map(Words::of).orElse(OWN_ARCS);
        // A count has any size, and so no positions.
        PuzzleSpec plain = asked.hasOwnPositions()
                ? endsOf(asked).spec(rule, null, SolutionSource.BUILT_IN)
                : new PuzzleSpec(name(), asked.size(), rule, asked.pegs(), null, null);
        boolean builtIn = BuiltInTowers.include(arcs, plain);
        if (!builtIn || asked.isSearched()) {
            return endsOf(asked).spec(rule, arcs.toString(), builtIn ? asked.source() : SolutionSource.SEARCH);
        }
        // A ring may have any names, and shares its series with the runs that searched it.
        return FourPegRing.of(arcs, plain).isPresent() ? plain.on(arcs.toString()) : plain;
    }

    @Override
    public boolean hasCount(PuzzleSpec spec) {
        return !spec.isSearched() && BuiltInTowers.hasCount(arcsOf(spec), spec);
    }

    @Override
    public MoveCount count(PuzzleSpec spec) {
        return BuiltInTowers.count(arcsOf(spec), spec)
                .orElseThrow(() -> new BadInputException("No formula counts the moves of " + spec.variant() + "."));
    }

    /** If every peg can be reached from every other, so can every position. Otherwise no formula says how many can. */
    @Override
    public CensusPlan census(PuzzleSpec spec) {
        Arcs arcs = arcsOf(spec);
        if (!arcs.joinAllPegs()) {
            throw TowerOptions.ARCS.refusal("Cannot take a census on the arcs " + arcs
                    + ". Choose arcs by which every peg can be reached from every other.");
        }
        int disks = CensusPlan.checkedSize(spec.size());
        int largestListed = spec.pegs() > 3 ? CensusPlan.MAX_SIZE : arcs.equals(TowerRule.CLASSIC.on(3)) ? 20 : 15;
        return new CensusPlan(
                disks,
                TowerSpace.bytes(disks, spec.pegs()),
                BigInteger.valueOf(spec.pegs()).pow(disks),
                hasCount(spec) ? count(spec).of(disks) : null,
                largestListed,
                () -> new TowerSpace(disks, arcs));
    }

    @Override
    public Searchable searchable() {
        return this;
    }

    @Override
    public Renaming canonical(PuzzleSpec spec) {
        Ends ends = endsOf(spec);
        boolean towers = Stream.of(ends.start(), ends.goal())
                .allMatch(end -> end.places().chars().distinct().count() == 1);
        return towers && spec.rule().equals(OWN_ARCS)
                ? CanonicalPegs.of(spec, arcsOf(spec), ends)
                : Renaming.none(spec);
    }

    @Override
    public String searchKey(PuzzleSpec spec) {
        return TowerSearch.keyOf(arcsOf(spec), endsOf(spec));
    }

    @Override
    public SolutionSearch search(PuzzleSpec spec, Supplier<PageSource> memory) {
        return new TowerSearch(arcsOf(spec), spec, Hanoi::endsOf, memory);
    }

    @Override
    public Puzzle puzzle(PuzzleSpec spec, SolutionSearch.Found found) {
        return puzzle(
                spec, found.solution(), new Formula(requireNonNullElse(found.distance(), ZERO), null, null), Map.of());
    }

    private static Puzzle puzzle(
            PuzzleSpec spec, Production solution, Formula formula, Map<SolvingMethod, Supplier<MoveSource>> methods) {
        Ends ends = endsOf(spec);
        Arcs arcs = arcsOf(spec);
        return new Puzzle(
                spec,
                ends.start(),
                ends.goal(),
                solution,
                new HanoiLegality(arcs, spec.rule()),
                formula,
                new HanoiNotation(spec.pegs(), arcs),
                methods);
    }

    @Override
    public Puzzle puzzle(PuzzleSpec asked) {
        Ends ends = endsOf(asked);
        PuzzleSpec spec = spelled(asked);
        if (spec.isSearched()) {
            return searched(spec);
        }
        BuiltInTowers.Solved solved = BuiltInTowers.solve(arcsOf(spec), spec, ends);
        return puzzle(spec, solved.solution(), solved.formula(), solved.methods());
    }

    private Puzzle searched(PuzzleSpec spec) {
        try (QuickSearch search = new QuickSearch()) {
            SolutionSearch.Found found = search.solve(spec);
            if (found.distance() == null) {
                throw new BadInputException("The goal cannot be reached on the arcs " + spec.arcs()
                        + ", so there are no moves. Choose other arcs, or another goal.");
            }
            return puzzle(spec, found);
        }
    }
}
