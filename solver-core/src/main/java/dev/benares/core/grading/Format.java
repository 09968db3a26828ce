package dev.benares.core.grading;

import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One way to write a move, known by an example, and how near another statement comes to it. */
record Format(Move example) {
    private static final int MOST_OTHER_WORDS = 2;

    /** Whether a move says too little else to be a remark about a move. */
    boolean admits(Move move) {
        Set<String> others = new HashSet<>(move.template().words());
        others.removeAll(example.template().words());
        return move.mark() == Move.Mark.MARKED
                ? others.size() <= MOST_OTHER_WORDS + 1
                : others.isEmpty()
                        && example.mark() != Move.Mark.MARKED
                        && move.statement().setting().equals(example.statement().setting())
                        && move.template().names().isEmpty();
    }

    /** As "That is all right" is: a direction alone, among words of which the example has none. */
    boolean mayBeProse(Move move) {
        Set<String> words = move.template().words();
        boolean otherWords = example.template().words().stream().noneMatch(words::contains);
        return (move.from() + move.piece()).isEmpty() && !words.isEmpty() && otherWords;
    }

    /** Whether a move comes before the example, and is in its format but for a prompt on its line. Many a sentence ends in one value. */
    boolean followsAPrompt(Move move) {
        List<String> own = example.template().skeleton();
        List<String> theirs = move.template().skeleton();
        int prompt = theirs.size() - own.size();
        return move.index() < example.index()
                && move.list() == null
                && prompt >= 0
                && (own.size() > 1 || move.statement().text().matches(".*[:?=>].*"))
                && theirs.subList(prompt, theirs.size()).equals(own)
                && !move.template().at(prompt - 1).equals(Labels.FROM);
    }

    /** Whether a statement is in this format but for a remark after it. "7 moves" is a count, and no move with a remark. */
    boolean begins(Template other) {
        Template own = example.template();
        return other.size() > own.size()
                && other.startsWith(own)
                && !other.at(own.size()).matches("(move|step|disk|ring|tile)s?");
    }

    /** Whether a statement that is no move looks like a spoilt one. Among bare values, much does by chance. */
    boolean isSpoilt(Template other, boolean failing) {
        Template own = example.template();
        boolean bare = own.slots().size() == own.size();
        boolean begun = failing
                && other.words().size() <= MOST_OTHER_WORDS
                && other.size() > 1
                && (other.has(Statement.TO) || other.has(Labels.FROM))
                && !other.slots().isEmpty();
        return !other.countsPieces()
                && (begun || ((!bare || (failing && other.at(0).equals(own.at(0)))) && own.isSpoiltAs(other)));
    }
}
