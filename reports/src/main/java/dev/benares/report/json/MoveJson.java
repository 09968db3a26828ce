package dev.benares.report.json;

import dev.benares.core.engine.Notation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A move's fields. */
public final class MoveJson {
    private MoveJson() {}

    public static Map<String, Object> fields(Object step, Notation notation, int piece, byte move) {
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("step", step.toString()));
        List<String> texts = notation.fields(piece, move);
        for (int i = 0; i < texts.size(); i++) {
            fields.put(notation.columns().get(i), i == 0 ? piece(notation, piece) : texts.get(i));
        }
        return fields;
    }

    public static Json of(Object step, Notation notation, int piece, byte move) {
        return Json.of(fields(step, notation, piece, move));
    }

    /** A piece is a number, except for the pair of rings, "1+2". */
    public static Object piece(Notation notation, int piece) {
        return piece > 0 ? Integer.valueOf(piece) : notation.pieceName(piece);
    }
}
