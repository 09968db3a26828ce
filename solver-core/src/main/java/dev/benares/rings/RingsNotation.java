package dev.benares.rings;

import dev.benares.engine.Notation;
import dev.benares.moves.BadInputException;
import dev.benares.moves.Position;
import java.util.List;

/** A position has a digit for each ring, ring 1 first, and 1 for on: {@code 11010}. */
final class RingsNotation implements Notation {
    @Override
    public String pieceNoun() {
        return "ring";
    }

    @Override
    public String pieceName(int piece) {
        return piece == RingMove.PAIR ? "1+2" : Integer.toString(piece);
    }

    @Override
    public List<String> columns() {
        return List.of("ring", "action");
    }

    @Override
    public List<String> fields(int piece, byte move) {
        return List.of(pieceName(piece), RingMove.action(move));
    }

    @Override
    public String phrase(int piece, byte move) {
        return (piece == RingMove.PAIR ? "rings " : "ring ") + pieceName(piece) + " " + RingMove.action(move);
    }

    @Override
    public String write(Position position) {
        return position.places();
    }

    @Override
    public Position read(String text, int rings) {
        String digits = text.replaceAll("[\\s,_]", "");
        if (!digits.matches("[01]*") || digits.length() != rings) {
            throw new BadInputException("'" + text + "' is not a position of " + rings + " rings. Write " + rings
                    + " digits, ring 1 first, with 1 for on and 0 for off, as in " + "1".repeat(rings) + ".");
        }
        return new Position(digits);
    }

    @Override
    public String draw(Position position) {
        StringBuilder numbers = new StringBuilder("ring ");
        StringBuilder bar = new StringBuilder("on   ");
        StringBuilder below = new StringBuilder("off  ");
        // A long bar has room for every tenth number only.
        boolean roomy = position.pieces() <= 24;
        for (int ring = 1; ring <= position.pieces(); ring++) {
            boolean on = position.placeOf(ring) == RingMove.ON;
            bar.append(roomy ? "==" : "").append(on ? 'O' : '=');
            below.append(roomy ? "  " : "").append(on ? ' ' : 'O');
            if (roomy || ring == 1 || ring % 10 == 0) {
                String number = Integer.toString(ring);
                numbers.append(" ".repeat(bar.length() - numbers.length() - number.length()))
                        .append(number);
            }
        }
        return numbers + "\n" + bar + "==]\n" + below.toString().stripTrailing() + "\n";
    }
}
