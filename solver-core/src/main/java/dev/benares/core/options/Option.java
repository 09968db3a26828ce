package dev.benares.core.options;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that a request can say, declared once by its owner. The command line, the stored form and task files are
 * all made from it.
 *
 * @param name without dashes
 * @param label what stands for its value in the help
 * @param parser throws {@link BadInputException} at a value that cannot be used
 * @param usual its value where none is given, if it has one
 * @param choices the words to complete it with
 * @param fromList gives its values for the entries of a list in a file, which may be the parts of one value
 * @param rival the name of an option that says the same in another way, so that only one of them may be given
 */
public record Option<T>(
        String name,
        String label,
        String help,
        Function<String, T> parser,
        Form form,
        @Nullable String usual,
        List<String> choices,
        UnaryOperator<List<String>> fromList,
        @Nullable String rival) {
    /** The name of the words that follow a command with no option before them. */
    public static final String OPERAND = "operand";

    /** How it is given. */
    public enum Form {
        ONE,
        REQUIRED,
        /** With no value. */
        FLAG,
        /** Any number of times, with one value or several between commas. */
        LIST,
        /** Any number of times. */
        REPEATED,
        /** Once, as a path, or as - for standard input. */
        FILE
    }

    public static <T> Option<T> of(String name, String label, Function<String, T> parser, String help) {
        return new Option<>(name, label, help, parser, Form.ONE, null, List.of(), UnaryOperator.identity(), null);
    }

    public static Option<String> text(String name, String label, String help) {
        return of(name, label, text -> text, help);
    }

    public static Option<String> flag(String name, String help) {
        return text(name, "", help).as(Form.FLAG);
    }

    public static <E extends Enum<E>> Option<E> word(String name, String label, Class<E> type, String help) {
        return new Option<>(
                name,
                label,
                help,
                word -> Words.parse(type, word),
                Form.ONE,
                null,
                EnumSet.allOf(type).stream().map(Words::of).toList(),
                UnaryOperator.identity(),
                null);
    }

    public Option<T> as(Form other) {
        return new Option<>(name, label, help, parser, other, usual, choices, fromList, rival);
    }

    public Option<T> among(List<String> words) {
        return new Option<>(name, label, help, parser, form, usual, words, fromList, rival);
    }

    public Option<T> usually(Object value) {
        return new Option<>(name, label, help, parser, form, value.toString(), choices, fromList, rival);
    }

    public Option<T> readingListsBy(UnaryOperator<List<String>> reading) {
        return new Option<>(name, label, help, parser, form, usual, choices, reading, rival);
    }

    public Option<T> insteadOf(Option<?> other) {
        return new Option<>(name, label, help, parser, form, usual, choices, fromList, other.name);
    }

    public boolean isRivalOf(Option<?> other) {
        return other.name.equals(rival) || name.equals(other.rival);
    }

    /** An error about this option. */
    public BadInputException refusal(String message) {
        return new BadInputException(message).about(name);
    }

    /** Does some work with this option's value. Whatever that refuses is about this option. */
    public <R> R checking(Supplier<R> work) {
        return BadInputException.checking(name, work);
    }

    /** As {@link #checking}, for work that has no result. */
    public void check(Runnable work) {
        checking(() -> {
            work.run();
            return this;
        });
    }

    public static List<Option<?>> concat(List<? extends Option<?>> first, List<? extends Option<?>> then) {
        return Stream.<Option<?>>concat(first.stream(), then.stream()).toList();
    }
}
