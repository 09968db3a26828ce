package dev.benares.core.grading;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** What a word, number or sign in a list of moves can mean. */
public enum Token {
    NUMBER,
    /** A single letter: a peg. */
    LETTER,
    /** Two pegs in one word: AC. */
    LETTERS,
    /** A peg by its role, such as "source" or "right". */
    ROLE,
    STEP,
    /** "disk" or "ring". */
    PIECE,
    FROM,
    /** "to", or an arrow to the right. */
    TO,
    LEFT_ARROW,
    ACTION,
    ON,
    OFF,
    /** The "+" of "1+2". */
    AND,
    UNKNOWN,
    /** A word that adds nothing, such as "move" or "peg". */
    FILLER;

    /** The value of a {@link #ROLE} that stands for the last peg, however many there are. */
    static final int LAST_PEG = -1;

    private static final Map<String, Token> WORDS = new HashMap<>();
    private static final Map<String, Integer> ROLES = new HashMap<>();

    static {
        define(STEP, "step nr no");
        define(PIECE, "disk disc ring plate");
        define(FROM, "from");
        define(TO, "to onto into");
        define(ACTION, "action");
        define(ON, "on up");
        define(OFF, "off down remove removed");
        define(AND, "and");
        define(
                FILLER,
                "move moved moving take put place shift the top rod peg tower pole stack pillar needle post column bar number rings");
        defineRole(0, "source src start left");
        defineRole(1, "auxiliary aux spare helper temp via middle center centre");
        defineRole(LAST_PEG, "destination dest dst target goal right");
    }

    private static void define(Token token, String words) {
        Arrays.stream(words.split(" ")).forEach(word -> WORDS.put(word, token));
    }

    private static void defineRole(int peg, String words) {
        define(ROLE, words);
        Arrays.stream(words.split(" ")).forEach(word -> ROLES.put(word, peg));
    }

    /** The meaning of a word of two letters or more, in lower case. */
    static Token ofWord(String word) {
        return WORDS.getOrDefault(word, UNKNOWN);
    }

    static int pegOfRole(String word) {
        return requireNonNull(ROLES.get(word));
    }

    public boolean isValue() {
        return this == NUMBER || this == LETTER || this == ROLE;
    }
}
