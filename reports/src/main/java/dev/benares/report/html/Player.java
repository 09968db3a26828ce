package dev.benares.report.html;

import dev.benares.core.engine.Drawing;
import dev.benares.report.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** A short run as frames, for the page's script, which knows no puzzle: it only puts pieces where a frame says. */
final class Player {
    private Player() {}

    /** JSON: for each step from 0, its caption and then the index, x and y of each piece that has moved. Drawings are asked for in order. */
    static String frames(List<String> captions, IntFunction<Drawing> drawingAt) {
        List<List<Object>> frames = new ArrayList<>();
        List<Drawing.Box> before = List.of();
        for (int step = 0; step < captions.size(); step++) {
            List<Drawing.Box> pieces = drawingAt.apply(step).pieces();
            List<Object> frame = new ArrayList<>(List.of(captions.get(step)));
            for (int i = 0; i < pieces.size(); i++) {
                if (step == 0 || !pieces.get(i).equals(before.get(i))) {
                    frame.addAll(List.of(i, pieces.get(i).x(), pieces.get(i).y()));
                }
            }
            frames.add(frame);
            before = pieces;
        }
        return Json.text(frames);
    }
}
