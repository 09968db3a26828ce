import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.math.BigInteger;
import java.util.*;
import java.util.stream.IntStream;

/** The finite checks of the proof in docs/ring.md, under its names and in its order: java CheckRing.java [RULES] */
public final class CheckRing {
    static final int CONSTANT = 32;
    static final String FORBIDDEN = "131";
    static final int INFINITE = 1 << 29;

    /** Each is rule,letter,from,to,parts. */
    static final String RULES = """
             0,1,0,0,3 4       |  1,2,0,0,5 6 7    |  2,3,0,0,5 6 8 9  |  3,2,0,0,5 6 10   |  4,3,0,0,11 12 13 14 |  5,2,0,0,5 6 15
             6,1,0,0,16 17     |  7,3,0,0,18 6 8 9 |  8,1,0,1,18 6 19  |  9,3,1,0,20 21 9  | 10,3,0,1,22          | 11,2,1,1,23 24 25
            12,1,1,1,26 27     | 13,1,1,1,23 28    | 14,3,1,0,17 29 9  | 15,3,0,1,30       | 16,2,1,0,31 32       | 17,3,0,1,10
            18,2,1,0,32 15     | 19,2,0,0,18 6 10  | 20,3,0,1,33       | 21,1,1,1,17 27    | 22,3,1,0,32 34 31    | 23,3,0,1,32
            24,1,1,1,15 16     | 25,2,1,0,17 30    | 26,3,0,1,31       | 27,2,1,0,32 10    | 28,2,1,0,10 32       | 29,1,1,1,32 19
            30,3,1,0,32 35 36  | 31,3,0,1,37       | 32,3,1,0,23 38 26 | 33,3,1,0,23 39 40 | 34,1,0,0,27 20       | 35,1,0,0,27 23
            36,3,0,1,41        | 37,3,1,0,17 42 31 | 38,1,1,0,34       | 39,1,1,1,10 43    | 40,3,1,0,44 45 26    | 41,3,1,0,10 46 40
            42,1,1,0,13        | 43,2,1,0,23 41    | 44,3,0,1,17       | 45,1,1,0,42       | 46,1,1,1,23 47       | 47,2,1,0,10 33
            """.replace('|', '\n');

    /** M[k][r] is the matrix of the letter r for k disks. A position's number has a bit for each disk, the largest disk's first. */
    static final int[][][][] M = new int[10][4][][];

    record Rule(int letter, int from, int to, List<Integer> parts) {
        int first() { return parts.get(0); }
        int last() { return parts.get(parts.size() - 1); }
    }

    public static void main(String[] args) {
        try (InputStream file = args.length == 1 ? new FileInputStream(args[0]) : null) {
            require(args.length <= 1, "Give one file of rules, or none.");
            byte[] bytes = file == null ? RULES.getBytes(UTF_8) : file.readNBytes(1 << 16);
            require(bytes.length < 1 << 16, "A file of rules must be under 64 KiB.");
            System.out.println(check(read(new String(bytes, UTF_8))));
        } catch (IOException | IllegalArgumentException e) {
            System.out.println((e instanceof IOException ? "Cannot read " : "Not proved. ") + e.getMessage());
            System.exit(1);
        }
    }

    static String check(List<Rule> rules) {
        return String.join("\n", table(), checkProperWords(), checkLowerBound(), checkLegal(rules), checkLengths(rules),
                "Theorem: the fewest moves a(n) that take n disks one, two or three pegs on, round a one-way ring of four, obey",
                "  a(n) = a(n-2) + 2a(n-3) + 2a(n-4) + " + CONSTANT + " for every n >= 11. docs/ring.md leads from these checks to that.");
    }

    /** The table: the disk walks from peg a to peg r + b, and a move from p needs the smaller disks in gate p + 2. */
    static String entry(int r, int a, int b) {
        String word = "";
        int gate = 0;
        for (int p = a; p != (r + b) % 4; p = (p + 1) % 4) {
            word += Math.floorMod(p + 2 - gate, 4);
            gate = p + 2;
        }
        return word + Math.floorMod(r - gate, 4);
    }

    static String table() {
        String text = "The table, from 0 to 0, 0 to 1, 1 to 0 and 1 to 1:";
        for (int r = 1; r <= 3; r++)
            text += "\n  " + r + ": " + String.join(" ", entry(r, 0, 0), entry(r, 0, 1), entry(r, 1, 0), entry(r, 1, 1));
        return text;
    }

    /** Row i of the block (a, b) of a matrix is row i of the product, for one disk fewer, over the table's entry. */
    static void buildMatrix(int k, int r) {
        M[k][r] = k == 0 ? new int[][] {{1}} : new int[1 << k][1 << k];
        int half = (1 << k) / 2;
        for (int a = 0; a <= 1; a++)
            for (int b = 0; b <= 1; b++)
                for (int i = 0; i < half; i++)
                    System.arraycopy(times(unit(k - 1, i), k - 1, entry(r, a, b)), 0, M[k][r][a * half + i], b * half, half);
    }

    /** The row vector of k disks that are known to be in one position. */
    static int[] unit(int k, int position) {
        return IntStream.range(0, 1 << k).map(i -> i == position ? 0 : INFINITE).toArray();
    }

    /** A row vector times the matrices of a word for k disks, over (min, +). */
    static int[] times(int[] vector, int k, String word) {
        int r = word.charAt(0) - '0';
        if (M[k][r] == null) buildMatrix(k, r);
        int[] product = unit(k, -1);
        for (int i = 0; i < vector.length; i++) {
            int[] row = M[k][r][i];
            for (int j = 0, cost = vector[i]; cost < INFINITE && j < row.length; j++) product[j] = Math.min(product[j], cost + row[j]);
        }
        return word.length() == 1 ? product : times(product, k, word.substring(1));
    }

    static boolean beginsProperly(String word) { return word.matches("2[123]*") && !word.contains(FORBIDDEN); }

    static boolean isProper(String word) { return beginsProperly(word) && word.endsWith("3"); }

    /** All that decides how a word that begins properly may go on: its last letter, or the pair 13. */
    static String tail(String word) { return word.substring(word.length() - (word.endsWith("13") ? 2 : 1)); }

    static String checkProperWords() {
        for (int r = 1; r <= 3; r++) require(isProper(entry(r, 0, 0)), "The letter " + r + " rewrites to an improper word.");
        follow("", 0, "", new HashSet<>());
        return "Proper words: every rewriting of one letter, and of a proper word, is proper.";
    }

    /** Goes on with a word and its rewriting in every way. Two pairs with the same tails and the same peg have the same future. */
    static void follow(String word, int a, String rewriting, Set<String> seen) {
        for (int r = 1; r <= 3; r++)
            for (int b = 0; b <= 1 && beginsProperly(word + r); b++) {
                String longer = rewriting + entry(r, a, b);
                require(r == 3 && b == 0 ? isProper(longer) : beginsProperly(longer), word + r + " rewrites to the improper " + longer + ".");
                if (seen.add(tail(word + r) + " " + b + " " + tail(longer))) follow(word + r, b, longer, seen);
            }
    }

    /** Check 1. A word is followed further only if it is the lightest so far to reach its state. A negative cycle would end in a failure. */
    static String checkLowerBound() {
        record Word(String letters, int[][] vectors) {}
        int[] disks = {6, 4, 3, 2}, factors = {1, -1, -2, -2};
        int needed = CONSTANT - 4, least = INFINITE; // Each a(n) is L - 1, and the factors add up to -4.
        Map<String, Integer> lightest = new HashMap<>();
        Queue<Word> open = new ArrayDeque<>(List.of(new Word("", Arrays.stream(disks).mapToObj(k -> unit(k, 0)).toArray(int[][]::new))));
        for (Word word; (word = open.poll()) != null; )
            for (int r = 1; r <= 3; r++) {
                Word next = new Word(word.letters + r, new int[disks.length][]);
                if (!beginsProperly(next.letters)) continue;
                String state = tail(next.letters);
                int weight = 0, slack = 0;
                for (int i = 0; i < disks.length; i++) {
                    int[] vector = next.vectors[i] = times(word.vectors[i], disks[i], "" + r);
                    int minimum = Arrays.stream(vector).min().orElseThrow();
                    state += Arrays.toString(Arrays.stream(vector).map(cost -> cost - minimum).toArray());
                    weight += factors[i] * minimum;
                    slack += factors[i] * vector[0];
                }
                if (isProper(next.letters)) least = Math.min(least, slack);
                require(least >= needed, "Check 1 fails: the word " + next.letters + " has a slack of " + slack + ", and needs " + needed + ".");
                if (weight < lightest.getOrDefault(state, INFINITE)) {
                    lightest.put(state, weight);
                    open.add(next);
                }
            }
        return "Check 1: L6 >= L4 + 2 L3 + 2 L2 + " + least + " on every proper word, by shortest paths among " + lightest.size() + " states.";
    }

    /** Check 2, first half: the rules rewrite letters as the table does, and agree on each disk's peg at each gate. */
    static String checkLegal(List<Rule> rules) {
        Set<List<Integer>> neighbours = new HashSet<>();
        for (int number = 0; number < rules.size(); number++) {
            Rule rule = rules.get(number);
            String word = rule.parts.stream().map(part -> "" + rules.get(part).letter).reduce("", String::concat);
            require(word.equals(entry(rule.letter, rule.from, rule.to)),
                    "Check 2 fails: the parts of rule " + number + " spell " + word + ", not its rewriting.");
            for (int i = 1; i < rule.parts.size(); i++) meet(rules, rule.parts.get(i - 1), rule.parts.get(i), neighbours);
        }
        for (int r = 1; r <= 3; r++) {
            Rule goal = rules.get(r - 1), first = goal, last = goal;
            for (int depth = 0; depth < rules.size(); depth++) { // By then a chain has met every rule that it ever will.
                require(goal.letter == r && first.from == 0 && last.to == 0,
                        "Check 2 fails: rule " + (r - 1) + " does not take a whole tower " + r + " on.");
                first = rules.get(first.first());
                last = rules.get(last.last());
            }
        }
        return "Check 2: the " + rules.size() + " rules give a legal solution for every n and each goal, with " + neighbours.size() + " pairs of neighbours.";
    }

    /** Rule y follows rule x, and so their parts meet in turn, until a pair comes again. */
    static void meet(List<Rule> rules, int x, int y, Set<List<Integer>> neighbours) {
        while (neighbours.add(List.of(x, y))) {
            require(rules.get(x).to == rules.get(y).from, "Check 2 fails: rule " + y + " follows rule " + x + " from another peg.");
            x = rules.get(x).last();
            y = rules.get(y).first();
        }
    }

    /** Check 2, second half. b[n][x] is the moves of n disks by rule x. More zeros in a row than there are rules are zeros for ever. */
    static String checkLengths(List<Rule> rules) {
        BigInteger[][] b = new BigInteger[Math.max(64, 11 + rules.size()) + 1][rules.size()];
        Arrays.fill(b[0], BigInteger.ZERO);
        for (int n = 1; n < b.length; n++) {
            BigInteger[] smaller = b[n - 1];
            Arrays.setAll(b[n], x -> rules.get(x).parts.stream().map(part -> smaller[part])
                    .reduce((before, after) -> before.add(ONE).add(after)).orElseThrow());
            for (int x = 0; x < 3; x++) {
                BigInteger wanted = n <= 10 ? BigInteger.valueOf(times(unit(n - 1, 0), n - 1, entry(x + 1, 0, 0))[0] - 1)
                        : b[n - 3][x].add(b[n - 4][x]).shiftLeft(1).add(b[n - 2][x]).add(BigInteger.valueOf(CONSTANT));
                require(b[n][x].equals(wanted), "Check 2 fails: rule " + x + " moves " + n + " disks in " + b[n][x] + " moves, not " + wanted + ".");
            }
        }
        return "Check 2: its length obeys the recurrence for n = 11 to " + (b.length - 1) + ", and so for ever. For n = 1 to 10 it is the least:"
                + IntStream.range(0, 3).mapToObj(x -> "\n  " + (x + 1) + " on: " + Arrays.stream(b, 1, 11).map(row -> row[x]).toList()).reduce("", String::concat);
    }

    /** Lines that do not begin with a number, such as a header, are passed over. */
    static List<Rule> read(String text) {
        List<Rule> rules = new ArrayList<>();
        for (String line : text.replaceAll("[\"\\uFEFF]", "").lines().map(String::strip).filter(line -> line.matches("\\d.*")).toList()) {
            String cells = line.replaceAll("[,;\\s]+", " ").strip();
            require(cells.matches(rules.size() + " [123] [01] [01]( \\d{1,3}){1,4}"), "The line '" + line + "' should be "
                    + rules.size() + ",letter,from,to,parts: a letter from 1 to 3, two pegs 0 or 1, and one to four rules.");
            List<Integer> numbers = Arrays.stream(cells.split(" ")).map(Integer::valueOf).toList();
            rules.add(new Rule(numbers.get(1), numbers.get(2), numbers.get(3), numbers.subList(4, numbers.size())));
        }
        require(rules.size() >= 3, "There are " + rules.size() + " rules, and the goals need three. Give lines of rule,letter,from,to,parts, in UTF-8.");
        rules.forEach(rule -> rule.parts.forEach(part -> require(part < rules.size(), "Rule " + part + " is named as a part, and is missing.")));
        return rules;
    }

    static void require(boolean holds, String fault) {
        if (!holds) throw new IllegalArgumentException(fault);
    }
}
