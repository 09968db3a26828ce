package dev.benares.core.formula;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The credits that end a line of the OEIS, as in {@code - _Ann Other_, Feb 29 2004 [corrected by _A. N. Editor_]}. */
final class Signature {
    private static final Pattern START = Pattern.compile("""
            [-–—] \\s* _\\p{L}                                    # - _Ann Other_, Feb 29 2004
            | (?<= [^.]\\. ) \\s+ [-–—] \\s* \\p{Lu} [\\p{Ll}.]   # the same without underscores, after a full stop
            | \\[ ( _\\p{L} | From\\s | [Cc]orrected\\s by )
            | \\(End\\)
            """, Pattern.COMMENTS);

    /** A word of a name that has no underscores around it. A word that could begin a condition is none. */
    private static final String WORD =
            "(?!(?i:for|if|when|with|where|even|odd|otherwise|else|thereafter|mod|only|except|unless)\\b)"
                    + "\\p{Lu}[\\p{L}.'’-]*+";

    private static final String PLAIN_NAME =
            WORD + "(?:\\s+(?:(?:d[aeiou]|de[lnr]|dos|l[ae]|v[ao]n)\\s+){0,2}" + WORD + "){0,5}+";
    private static final String ADDRESS = "\\s*\\([\\w.-]+(?:@|\\(AT\\))[\\w.-]+\\)";
    private static final String NAME = "(?:_\\p{L}[\\p{L}\\s.,'’-]++_|" + PLAIN_NAME + ")(?:" + ADDRESS + ")?";
    private static final String MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\\.?\\s+";
    private static final String DATE = "(?:" + MONTH + "(?:\\d\\d?,?\\s+)?)?(?:19|20)\\d\\d";
    private static final String BY = "(?i:from|(?:corrected|edited|simplified)\\s+by)\\s+";
    private static final String CREDIT =
            NAME + "(?:(?:,?\\s+and|,)\\s+(?!" + DATE + "|" + BY + ")" + NAME + "){0,5}+(?:,\\s*" + DATE + ")?";

    /** One credit with the signs around it. */
    private static final Pattern PART = Pattern.compile("\\s*+(?:[-–—]\\s*" + CREDIT + "|\\[(?:" + BY + ")?" + CREDIT
            + "\\.?]|" + BY + CREDIT + "|\\(End\\))[.,;]?\\s*+");

    private Signature() {}

    /** The line without its signature. Anything there but names and dates could change the value, and is refused. */
    static String strip(String line) {
        Matcher start = START.matcher(line);
        if (!start.find()) {
            return line;
        }
        Matcher part = PART.matcher(line);
        for (int at = start.start(); at < line.length(); at = part.end()) {
            if (!part.region(at, line.length()).lookingAt()) {
                throw Tokens.refusal(
                        line,
                        "'" + line.substring(at).strip()
                                + "' stands in or after its signature, and is not just a name or a date",
                        "Put all of the formula and its conditions before the signature, and leave out remarks.");
            }
        }
        return line.substring(0, start.start());
    }
}
