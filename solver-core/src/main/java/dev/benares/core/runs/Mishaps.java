package dev.benares.core.runs;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Damage and failures in words for people. Both are stored as texts, which earlier releases wrote too. */
public final class Mishaps {
    /** As {@link Throwable#toString} begins. */
    private static final Pattern JAVA_CLASS =
            Pattern.compile("(?:[a-z]\\w*\\.)+(?:\\w+\\$)?(\\w*?)(?:Exception|Error)\\b:? *");

    private Mishaps() {}

    /** What a check found, to follow the words "is damaged:" without repeating them. */
    public static String finding(String damage) {
        return damage.replaceFirst(" is damaged(?=[.:])", " fails its check")
                .replaceFirst(" are damaged(?=[.:])", " fail their check");
    }

    /** As in "is damaged: No chunk holds moves 1 to 7. Mend it with …". */
    public static String damage(long run, String damage) {
        return "is damaged: " + finding(damage)
                + (damage.contains("--repair") ? "" : " Mend it with 'benares verify " + run + " --repair'.");
    }

    /** A reason as a sentence, without any Java class at its start. A class that came with no message is put into words. */
    public static String sentence(String reason) {
        Matcher thrown = JAVA_CLASS.matcher(reason);
        if (!thrown.lookingAt()) {
            return reason;
        }
        String kind = thrown.group(1)
                .replaceAll("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ")
                .toLowerCase(Locale.ROOT);
        String message = JAVA_CLASS
                .matcher(reason.substring(thrown.end()))
                .replaceAll("")
                .replaceFirst("; SQL statement:.*", "")
                .strip();
        return ("The work met an unexpected fault"
                        + (!message.isEmpty() ? ": " + message : kind.isEmpty() ? "" : " (" + kind + ")"))
                .replaceFirst("[.:;]?$", ".");
    }

    /** Why a run has failed, and what to do. Empty if it has not, and where its damage says all. */
    public static Optional<String> failureOf(Run run) {
        return Optional.ofNullable(run.failure())
                .filter(reason -> !reason.equals(run.damage()))
                .map(reason -> sentence(reason)
                        + (reason.contains("benares ")
                                ? ""
                                : run.state().isProofRejected()
                                        ? " Try its proof again with 'benares resume " + run.id() + "'."
                                        : " Mend the cause and go on with " + resumeOrDelete(run)));
    }

    /** The two ways on for a run that has stopped, to follow the words "go on with". */
    public static String resumeOrDelete(Run run) {
        return "'benares resume " + run.id() + "', or remove it with 'benares delete " + run.id() + "'.";
    }
}
