package dev.benares.runner.database;

import java.util.regex.Pattern;

/** Finds the secrets of URLs, wherever those stand in a text. */
public final class Passwords {
    /** A password may itself hold a slash or an at sign, so all up to the word's last at sign is taken. */
    private static final Pattern BEFORE_HOST = Pattern.compile("(://[^\\s:/@]*:)\\S*@");

    private static final Pattern PARAMETER =
            Pattern.compile("(?i)([?&;]\\w*(?:password|pwd)=)\\S*?(?=['\".,:]*(?:\\s|$))");

    /** The path of a webhook is its secret. */
    private static final Pattern WEB_PATH = Pattern.compile("(?i)(https?://)(?:[^\\s/]*@)?([^\\s/?@]*)[/?][^\\s'\"]+");

    private Passwords() {}

    public static boolean areIn(String text) {
        return BEFORE_HOST.matcher(text).find() || PARAMETER.matcher(text).find();
    }

    public static String hide(String text) {
        String plain = PARAMETER
                .matcher(BEFORE_HOST.matcher(text).replaceAll("$1***@"))
                .replaceAll("$1***");
        return WEB_PATH.matcher(plain).replaceAll("$1$2/***");
    }
}
