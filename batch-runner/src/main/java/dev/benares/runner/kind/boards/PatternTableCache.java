package dev.benares.runner.kind.boards;

import static java.util.Objects.requireNonNull;

import dev.benares.core.memory.PageSource;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.Heuristic;
import dev.benares.core.puzzle.slide.patterns.PatternSpace;
import dev.benares.core.puzzle.slide.patterns.PatternTable;
import dev.benares.core.puzzle.slide.patterns.PatternTables;
import dev.benares.core.puzzle.slide.patterns.Placements;
import dev.benares.core.puzzle.slide.patterns.TileGroup;
import dev.benares.core.search.breadth.ThreadTeam;
import dev.benares.runner.kind.Helpers;
import dev.benares.runner.kind.MappedPages;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoublePredicate;

/** Pattern tables: kept in memory, mapped from a folder, and built when neither has them. */
final class PatternTableCache {
    private static final int MOST_IN_MEMORY = 12;
    /** A smaller table is built in a moment, and is worth neither a file nor a word. */
    private static final int FEWEST_WORDS_CACHED = 10_000;

    /** What these take, in the time of a node. */
    private static final double BUILDING_A_WORD = 20;

    private static final double MAPPING_A_WORD = 0.1;
    private static final double PREPARING = 500_000;

    private final Path folder;
    private final Map<Key, PatternTables> held = new ConcurrentHashMap<>();

    private record Key(Box box, int blank, Heuristic heuristic) {
        Key(Board goal, Heuristic heuristic) {
            this(goal.box(), goal.blank(), heuristic);
        }
    }

    /**
     * How tables are built.
     *
     * @param progress is told the fraction done, and returns false to give up
     */
    record Building(int threads, DoublePredicate progress) {}

    PatternTableCache(Path folder) {
        this.folder = folder;
    }

    /** Roughly how many nodes could be searched in the time that it takes to get them. */
    double cost(Board goal, Heuristic heuristic) {
        return held.containsKey(new Key(goal, heuristic))
                ? 0
                : PREPARING
                        + PatternTables.groups(goal, heuristic).stream()
                                .mapToDouble(group -> group.words()
                                        * (new TableFile(folder, group).exists() ? MAPPING_A_WORD : BUILDING_A_WORD))
                                .sum();
    }

    /** Empty if the building was given up. */
    Optional<PatternTables> get(Board goal, Heuristic heuristic, Building building) {
        return Optional.ofNullable(held.get(new Key(goal, heuristic))).or(() -> gather(goal, heuristic, building));
    }

    private synchronized Optional<PatternTables> gather(Board goal, Heuristic heuristic, Building building) {
        PatternTables gathered = held.get(new Key(goal, heuristic));
        if (gathered != null) {
            return Optional.of(gathered);
        }
        List<TileGroup> groups = PatternTables.groups(goal, heuristic);
        double words = groups.stream().mapToLong(TileGroup::words).sum();
        Map<Integer, Placements> bySize = new HashMap<>();
        Map<TileGroup, PatternTable> tables = new HashMap<>();
        for (TileGroup group : groups) {
            Placements placements = bySize.computeIfAbsent(group.tiles(), tiles -> new Placements(goal.box(), tiles));
            long before = tables.keySet().stream().mapToLong(TileGroup::words).sum();
            Optional<LongBuffer> bits = bitsOf(
                    placements,
                    group,
                    new Building(
                            building.threads(),
                            done -> building.progress().test((before + done * group.words()) / words)));
            if (bits.isEmpty()) {
                return Optional.empty();
            }
            tables.put(group, new PatternTable(placements, group, bits.get()));
        }
        if (held.size() > MOST_IN_MEMORY) {
            held.clear();
        }
        gathered = new PatternTables(goal, heuristic, group -> requireNonNull(tables.get(group)));
        held.put(new Key(goal, heuristic), gathered);
        return Optional.of(gathered);
    }

    private Optional<LongBuffer> bitsOf(Placements placements, TileGroup group, Building building) {
        if (group.words() < FEWEST_WORDS_CACHED) {
            LongBuffer bits = PageSource.inMemory().next(placements.tableWords());
            new PatternSpace(placements, group).fill(bits, PageSource.inMemory(), ThreadTeam.ALONE, done -> true);
            return Optional.of(bits);
        }
        TableFile file = new TableFile(folder, group);
        return file.map(placements.tableWords()).or(() -> build(placements, file, building));
    }

    private static Optional<LongBuffer> build(Placements placements, TableFile file, Building building) {
        if (!building.progress().test(0)) {
            return Optional.empty();
        }
        MappedPages memory = new MappedPages();
        LongBuffer bits = memory.next(placements.tableWords());
        try (Helpers team = new Helpers(building.threads())) {
            if (!new PatternSpace(placements, file.group()).fill(bits, new MappedPages(), team, building.progress())) {
                memory.free();
                return Optional.empty();
            }
        }
        file.save(bits);
        Optional<LongBuffer> mapped = file.map(placements.tableWords());
        mapped.ifPresent(unused -> memory.free());
        return Optional.of(mapped.orElse(bits));
    }
}
