package dev.benares.cli;

import dev.benares.engine.Notation;
import dev.benares.text.Json;
import dev.benares.text.RunJson;
import java.util.List;

/** A move's fields in JSON. */
final class MoveJson {
    private MoveJson() {}

    static Json addTo(Json json, Notation notation, int piece, byte move) {
        List<String> fields = notation.fields(piece, move);
        for (int i = 0; i < fields.size(); i++) {
            json.with(notation.columns().get(i), i == 0 ? RunJson.piece(notation, piece) : fields.get(i));
        }
        return json;
    }
}
