package dev.benares.core.grading;

import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** One way to write a move, known by an example, and how near another statement comes to it. */
record Format(Move example) {
    private static final int MOST_OTHER_WORDS = 2;

    /** Whether a move says too little else to be a remark about a move. */
    boolean admits(Move move) {
        Set<String> own = example.template().words();
        long others = move.template().words().stream()
                .filter(word -> !own.contains(word))
                .count();
        return move.mark() == Move.Mark.MARKED
                ? others <= MOST_OTHER_WORDS + 1
                : others == 0
                        && example.mark() != Move.Mark.MARKED
                        && move.statement().setting().equals(example.statement().setting())
                        && move.template().slots(Template.NAME).isEmpty();
    }

    /** Whether a move comes before the example, and is in its format but for a prompt that shares its line. */
    boolean followsAPrompt(Move move) {
        List<String> own = example.template().skeleton();
        List<String> theirs = move.template().skeleton();
        int prompt = theirs.size() - own.size();
        return move.index() < example.index()
                && move.statement().list() == null
                && prompt >= 0
                && theirs.subList(prompt, theirs.size()).equals(own)
                && !move.template().at(prompt - 1).equals(Labels.FROM);
    }

    /** Whether a statement is in this format but for a remark after it. "7 moves" is a count, and no move with a remark. */
    boolean begins(Template other) {
        List<String> own = example.template().skeleton();
        return other.skeleton().size() > own.size()
                && other.skeleton().subList(0, own.size()).equals(own)
                && !other.at(own.size()).matches("(move|step|disk|ring|tile)s?");
    }

    /** Whether a statement that is no move looks like a spoilt one. Among bare values, much does by chance. */
    boolean isSpoilt(Template other, boolean failing) {
        Template own = example.template();
        boolean bare = IntStream.range(0, own.skeleton().size()).allMatch(own::isSlot);
        boolean begun = failing
                && other.words().size() <= MOST_OTHER_WORDS
                && other.skeleton().size() > 1
                && (other.skeleton().contains(Statement.TO) || other.skeleton().contains(Labels.FROM))
                && IntStream.range(0, other.skeleton().size()).anyMatch(other::isSlot);
        return !other.countsPieces()
                && (begun || ((!bare || (failing && other.at(0).equals(own.at(0)))) && own.isSpoiltAs(other)));
    }
}
