package dev.benares.report.runs;

import dev.benares.core.puzzle.slide.BoardTask;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * The boards of a run.
 *
 * @param lowerBound whether the prediction for any of them is only a lower bound
 * @param digest a hash of them all, by which a run finds its twin
 */
public record BoardBatch(int boards, boolean lowerBound, String digest) {
    public static BoardBatch of(List<BoardTask> tasks) {
        byte[] text = tasks.stream()
                .map(task -> task.id() + "\t" + task.board().box() + "\t" + task.board() + "\t" + task.goal() + "\t"
                        + task.published())
                .collect(Collectors.joining("\n"))
                .getBytes(UTF_8);
        return new BoardBatch(
                tasks.size(),
                tasks.stream().anyMatch(task -> task.published() == null),
                UUID.nameUUIDFromBytes(text).toString());
    }
}
