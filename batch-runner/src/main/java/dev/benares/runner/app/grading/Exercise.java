package dev.benares.runner.app.grading;

import dev.benares.core.grading.Grade;
import dev.benares.core.grading.Grader;
import dev.benares.core.grading.Hints;
import dev.benares.core.moves.BadInputException;
import dev.benares.runner.app.grading.GradedFile.Outcome;
import dev.benares.runner.database.FileErrors;
import java.io.IOException;
import java.io.Reader;
import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle to grade answers to.
 *
 * @param shortest gives null where the length is not known
 */
public record Exercise(int size, Supplier<Grader> graders, Hints hints, Supplier<@Nullable BigInteger> shortest) {
    /** Opens an answer. */
    public interface Text {
        Reader open() throws IOException;
    }

    public GradedFile grade(String label, Text text) {
        try (Reader reader = text.open()) {
            Grade grade = graders.get().grade(reader, hints);
            return new GradedFile(label, size, Outcome.of(grade), grade.predicted(), grade, null);
        } catch (BadInputException e) {
            return refused(label, Outcome.UNREADABLE, String.valueOf(e.getMessage()));
        } catch (StackOverflowError e) {
            return refused(
                    label,
                    Outcome.UNREADABLE,
                    "It is too long for --answer-pattern. Repeat a class such as [\\s\\S], and no group.");
        } catch (IOException | InvalidPathException e) {
            return refused(label, Outcome.MISSING, "Cannot read it: " + FileErrors.reason(e) + ". Check the path.");
        }
    }

    GradedFile refused(String label, Outcome outcome, String why) {
        return new GradedFile(label, size, outcome, shortest.get(), null, why);
    }
}
