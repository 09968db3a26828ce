package dev.benares.core.puzzle.slide;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.slide.construction.EmptyCell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a board as people write it. */
public final class BoardText {
    private static final Pattern ROW_ENDS = Pattern.compile("[/\\n\\r\\])}]+");
    private static final BitSet BETWEEN_TILES =
            " ,/\t\n\r\f\u000B;|\"'[](){}\u00A0".chars().collect(BitSet::new, BitSet::set, BitSet::or);
    private static final Pattern BLANK = Pattern.compile("_+|-+|[xX.*–]");

    private static final Pattern COMMENT =
            Pattern.compile("(?m)(?:(?<=\\s)|^)(?:#|//|%)(?!\\d+[:.)]).*$|[,;]?#\\s*\\p{L}.*$");
    private static final Pattern BARE = Pattern.compile("[\\d ,]++(?:/[\\d ,]++)*+");
    private static final Pattern BAR = Pattern.compile("[│┃║]");
    private static final Pattern RULE = Pattern.compile(
            "(?m)^(?=.*(?:[\\u2500-\\u257F]|[+|]:?[-=]{2}|[-=]{5}|\\+-|-{3}.{1,4}-{3}))[-+=|:,;\" \\t\\u2500-\\u257F]+$|^```\\w*$");

    private BoardText() {}

    /** Without comments, and without the lines of a drawn grid but for its bars. */
    public static String plain(String text) {
        return BARE.matcher(text).matches()
                ? text
                : RULE.matcher(BAR.matcher(COMMENT.matcher(text).replaceAll("")).replaceAll("|"))
                        .replaceAll("");
    }

    /** The words of some text that stand where tiles would. */
    public static List<String> words(String text) {
        return words(text, spaced(text));
    }

    private static List<String> words(String text, List<String> words) {
        // Small boards are often written without spaces: 123/456/780.
        boolean packed = !words.isEmpty()
                && words.get(0).length() >= 3
                && words.stream()
                        .allMatch(word -> word.length() == words.get(0).length() && word.matches("[\\d_xX-]{3,10}"))
                && words.size() * words.get(0).length() <= 10
                && !text.strip().contains(" ")
                && !text.contains(",");
        return packed
                ? String.join("", words).chars().mapToObj(Character::toString).toList()
                : words;
    }

    /** The tile that a word stands for, or -1. */
    public static int tile(String word) {
        int digits = 0;
        while (digits < word.length() && Character.isDigit(word.charAt(digits))) {
            digits++;
        }
        if (digits == word.length() && digits > 0 && digits <= 9) {
            return Integer.parseInt(word);
        }
        return BLANK.matcher(word).matches() ? 0 : -1;
    }

    /** Without a shape, the rows give it; a flat list must then be square. */
    public static Board parse(String text, @Nullable Shape shape, String walls) {
        List<List<String>> rows = rows(EmptyCell.filled(plain(text)));
        int count = rows.stream().mapToInt(List::size).sum();
        for (int row = 1; row < rows.size(); row++) {
            if (rows.get(row).size() != rows.get(0).size()) {
                throw new BadInputException("Row " + (row + 1) + " has "
                        + rows.get(row).size() + " cells, but row 1 has "
                        + rows.get(0).size() + ". Give every row the same number, and write the blank as 0 or _.");
            }
        }
        if (count == 0) {
            throw new BadInputException("There is no board. Write one, as in '1 2 3/4 5 6/7 0 8'.");
        }
        int[] tiles = rows.stream()
                .flatMap(List::stream)
                .mapToInt(BoardText::checkedTile)
                .toArray();
        Shape found = shape == null ? shapeOf(rows.size(), count) : shape;
        boolean rowsFit = rows.size() <= 1 || rows.get(0).size() == found.columns() || rows.size() == found.layers();
        if (count != found.cells() || !rowsFit) {
            throw new BadInputException(
                    "The board has " + count + " cells" + (rows.size() > 1 ? " in " + rows.size() + " rows" : "")
                            + ", which is no " + found + " box. Correct the board, or --shape.");
        }
        // With no blank, the highest number stands for it.
        if (Arrays.stream(tiles).noneMatch(tile -> tile == 0)
                && Arrays.stream(tiles).distinct().count() == count) {
            Arrays.setAll(tiles, cell -> tiles[cell] == count ? 0 : tiles[cell]);
        }
        checkEachOnce(tiles);
        return new Board(Box.of(found, walls), tiles);
    }

    /** The inverse of {@link Board#toString}, which is much quicker than reading any spelling. */
    public static Board stored(String text, Box box) {
        int[] tiles = new int[box.cells()];
        int cell = 0;
        for (int at = 0; at < text.length() && cell < tiles.length; at++) {
            int digit = Character.digit(text.charAt(at), 10);
            if (digit < 0) {
                cell++;
            } else {
                tiles[cell] = Math.min(tiles.length, 10 * tiles[cell] + digit);
            }
        }
        if (cell != tiles.length - 1) {
            throw new BadInputException("Its cells are not those of a " + box.shape() + " box.");
        }
        checkEachOnce(tiles);
        return new Board(box, tiles);
    }

    public static Board parse(String text, Box box) {
        return new Board(box, parse(text, box.shape(), "").tiles());
    }

    /** Also takes {@code blank-last}, {@code blank-first} and {@code snail}. */
    public static Board goal(String text, Box box) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "blank-last" -> Board.blankLast(box);
            case "blank-first" -> Board.blankFirst(box);
            case "snail" -> Board.snail(box);
            default -> {
                try {
                    yield parse(text, box);
                } catch (BadInputException e) {
                    throw new BadInputException(
                            "The goal is not blank-last, blank-first, snail or a " + box.shape() + " board. "
                                    + e.getMessage(),
                            e);
                }
            }
        };
    }

    private static List<List<String>> rows(String text) {
        List<List<String>> rows = split(ROW_ENDS, text);
        if (rows.size() == 1) {
            // Semicolons part rows where something else parts the tiles: 1 2 3; 4 5 6.
            List<List<String>> parts = split(Pattern.compile("[;|]"), text);
            return parts.size() > 1 && parts.get(0).size() > 1 ? parts : rows;
        }
        return rows;
    }

    private static List<List<String>> split(Pattern between, String text) {
        List<String> spaced = spaced(text);
        boolean packed = words(text, spaced).size() > spaced.size();
        return between.splitAsStream(text)
                .map(row -> spaced(packed ? row.replace("", " ") : row))
                .filter(row -> !row.isEmpty())
                .toList();
    }

    /** The words as they are spaced, with a packed row still one word. */
    private static List<String> spaced(String text) {
        List<String> words = new ArrayList<>();
        for (int from = 0, at = 0; at <= text.length(); at++) {
            if (at == text.length() || BETWEEN_TILES.get(text.charAt(at))) {
                if (at > from) {
                    words.add(text.substring(from, at));
                }
                from = at + 1;
            }
        }
        return words;
    }

    private static int checkedTile(String word) {
        int tile = tile(word);
        if (tile < 0) {
            throw new BadInputException("'" + word.substring(0, Math.min(word.length(), 40))
                    + "' is not a tile. Write numbers, and 0, _, x or - for the blank, as in '1 2 3/4 5 6/7 8 0'.");
        }
        return tile;
    }

    private static Shape shapeOf(int rows, int count) {
        int side = (int) Math.round(Math.sqrt(count));
        if (rows <= 1 && (side < 2 || side * side != count)) {
            throw new BadInputException(
                    "A list of " + count + " cells is not a square. Part its rows by slashes, or give --shape.");
        }
        return rows == 1 ? new Shape(1, side, side) : new Shape(1, rows, count / rows);
    }

    private static void checkEachOnce(int[] tiles) {
        BitSet seen = new BitSet();
        String fault = null;
        for (int tile : tiles) {
            if (tile >= tiles.length) {
                fault = "Tile " + tile + " is too large";
            } else if (seen.get(tile)) {
                fault = (tile == 0 ? "The blank" : "Tile " + tile) + " is there twice";
            } else {
                seen.set(tile);
            }
        }
        if (fault != null) {
            int missing = seen.nextClearBit(0);
            throw new BadInputException(fault + ", and " + (missing == 0 ? "the blank" : "tile " + missing)
                    + " is missing. Use each of 1 to " + (tiles.length - 1) + " once, and one blank.");
        }
    }
}
