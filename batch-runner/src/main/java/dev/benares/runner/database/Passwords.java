package dev.benares.runner.database;

import java.util.regex.Pattern;

/** Finds passwords in URLs, wherever those stand in a text. */
public final class Passwords {
    /** A password may itself hold a slash or an at sign, so all up to the word's last at sign is taken. */
    private static final Pattern BEFORE_HOST = Pattern.compile("(://[^\\s:/@]*:)\\S*@");

    private static final Pattern PARAMETER =
            Pattern.compile("(?i)([?&;]\\w*(?:password|pwd)=)\\S*?(?=['\".,:]*(?:\\s|$))");

    private Passwords() {}

    public static boolean areIn(String text) {
        return BEFORE_HOST.matcher(text).find() || PARAMETER.matcher(text).find();
    }

    public static String hide(String text) {
        return PARAMETER.matcher(BEFORE_HOST.matcher(text).replaceAll("$1***@")).replaceAll("$1***");
    }
}
