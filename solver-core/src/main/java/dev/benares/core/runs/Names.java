package dev.benares.core.runs;

import dev.benares.core.moves.BadInputException;

/** What users may call their runs and schedules: any one line of visible text. */
public final class Names {
    private static final int MAX_LENGTH = 200;

    private Names() {}

    public static void check(String name) {
        if (name.isBlank() || name.chars().anyMatch(Character::isISOControl)) {
            throw new BadInputException("The name '" + name.replaceAll("\\p{Cc}", "?")
                    + "' is blank or holds a control character. Give one line of visible text.");
        }
        if (name.length() > MAX_LENGTH) {
            throw new BadInputException(
                    "A name of " + name.length() + " characters is too long. Keep it to " + MAX_LENGTH + ".");
        }
    }
}
