package dev.benares.core.grading;

import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** How like the moves of a list another statement is. */
record Kinship(Move main) {
    private static final int MOST_OTHER_WORDS = 2;

    /** Whether it says too little else to be prose about a move. */
    boolean isPlain(Move move) {
        Set<String> own = main.template().words();
        long others = move.template().words().stream()
                .filter(word -> !own.contains(word))
                .count();
        return move.form().mark() == Move.Mark.MARKED
                ? others <= MOST_OTHER_WORDS
                : others == 0
                        && main.form().mark() != Move.Mark.MARKED
                        && move.statement().setting().equals(main.statement().setting())
                        && move.template().slots(Template.NAME).isEmpty();
    }

    boolean isSure(Move move) {
        return (move.template().recurs()
                        && move.form().mark().compareTo(main.form().mark()) >= 0)
                || isPlain(move)
                || (followsAPrompt(move) && move.index() < main.index());
    }

    boolean followsAPrompt(Move move) {
        List<String> own = main.template().skeleton();
        List<String> theirs = move.template().skeleton();
        return theirs.size() >= own.size()
                && theirs.subList(theirs.size() - own.size(), theirs.size()).equals(own);
    }

    /** Whether a statement that is no move looks like a spoilt one. Among bare values, much does by chance. */
    boolean isSpoilt(Template other, boolean inDoubt) {
        Template own = main.template();
        boolean bare = IntStream.range(0, own.skeleton().size()).allMatch(own::isSlot);
        boolean begun = inDoubt
                && other.words().size() <= MOST_OTHER_WORDS
                && other.skeleton().size() > 1
                && (other.skeleton().contains(Statement.TO) || other.skeleton().contains(Labels.FROM))
                && IntStream.range(0, other.skeleton().size()).anyMatch(other::isSlot);
        return (begun && !other.countsPieces())
                || ((!bare || (inDoubt && other.at(0).equals(own.at(0))))
                        && !other.countsPieces()
                        && own.isSpoiltAs(other));
    }
}
