package dev.benares.cli;

import dev.benares.report.json.Json;
import dev.benares.core.engine.Notation;
import dev.benares.report.json.RunJson;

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
