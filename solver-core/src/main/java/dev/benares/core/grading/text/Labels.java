package dev.benares.core.grading.text;

import java.util.Set;

/** The few English words that settle what shape cannot: which way a move goes, how often, and which number names a piece. */
public final class Labels {
    public static final String FROM = "from";
    public static final Set<String> PIECES = Set.of("disk", "disc", "ring", "plate", "tile");
    public static final Set<String> REPEATS = Set.of("twice", "thrice", "times", "repeat", "repeated", "×");
    public static final Set<String> FIRST_PEG = Set.of("source", "src", "start", "left");
    public static final Set<String> SECOND_PEG =
            Set.of("auxiliary", "aux", "spare", "helper", "temp", "via", "middle", "center", "centre");
    public static final Set<String> LAST_PEG = Set.of("destination", "dest", "dst", "target", "goal", "right");

    private Labels() {}

    public static boolean isRole(String word) {
        return FIRST_PEG.contains(word) || SECOND_PEG.contains(word) || LAST_PEG.contains(word);
    }
}
