package dev.benares.report.text;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table and its notes, for a document. Every cell stays text. */
public enum Markup {
    MARKDOWN {
        @Override
        String escaped(String text) {
            return MARKDOWN_SIGN.matcher(text).replaceAll("\\\\$0");
        }

        @Override
        String title(String text) {
            return "**" + escaped(text) + "**\n\n";
        }

        @Override
        public String of(TextTable table, List<String> notes) {
            Function<Stream<String>, String> row = cells -> cells.collect(Collectors.joining(" | ", "| ", " |\n"));
            List<Integer> columns = table.columns();
            return row.apply(cells(table.headings(), columns))
                    + row.apply(columns.stream().map(column -> table.isFigure(column) ? "---:" : "---"))
                    + table.rows().stream()
                            .map(cells -> row.apply(cells(cells, columns)))
                            .collect(Collectors.joining())
                    + notes.stream().map(note -> "\n" + escaped(note) + "\n").collect(Collectors.joining());
        }
    },

    /** A plain {@code tabular}, which needs no package. */
    LATEX {
        @Override
        String escaped(String text) {
            return LATEX_SAFE.matcher(text).matches()
                    ? text
                    : text.codePoints()
                            .mapToObj(Character::toString)
                            .map(sign -> switch (sign) {
                                case "&", "%", "$", "#", "_", "{", "}" -> "\\" + sign;
                                case "\\" -> "\\textbackslash{}";
                                case "~" -> "\\textasciitilde{}";
                                case "^" -> "\\textasciicircum{}";
                                case "<", ">", "|" -> "$" + sign + "$";
                                case "≥" -> "$\\geq$";
                                case "\"" -> "\\texttt{\\char34}";
                                // Each of these would join the next sign, or be read as an argument of the line break
                                // before.
                                case "-", "`", "'", "[", "*" -> "{" + sign + "}{}";
                                default -> sign;
                            })
                            .collect(Collectors.joining())
                            .replaceAll("\\{(-|')}\\{}(?=[\\w ])", "$1");
        }

        @Override
        String title(String text) {
            return "\\noindent\\textbf{" + escaped(text) + "}\\par\\nopagebreak\n";
        }

        @Override
        public String of(TextTable table, List<String> notes) {
            List<Integer> columns = table.columns();
            Function<List<String>, String> row =
                    cells -> cells(cells, columns).collect(Collectors.joining(" & ", "", " \\\\\n"));
            String type = table.width() <= BySize.PAPER_WIDTH
                    ? "footnotesize"
                    : table.width() <= WIDEST_IN_SCRIPTSIZE ? "scriptsize" : "tiny";
            return "{\\" + type + "\\setlength{\\tabcolsep}{3pt}\\noindent\n\\begin{tabular}{"
                    + columns.stream()
                            .map(column -> table.isFigure(column) ? "r" : "l")
                            .collect(Collectors.joining()) + "}\n\\hline\n"
                    + row.apply(table.headings()) + "\\hline\n"
                    + table.rows().stream().map(row).collect(Collectors.joining()) + "\\hline\n\\end{tabular}\\par\n"
                    + notes.stream()
                            .map(note -> "\\noindent " + escaped(note) + "\\par\n")
                            .collect(Collectors.joining())
                    + "}\n";
        }
    };

    /** In characters. */
    private static final int WIDEST_IN_SCRIPTSIZE = 96;

    private static final Pattern MARKDOWN_SIGN = Pattern.compile("[\\\\`*_\\[\\]<>|&~$@#!]|:(?=//)");

    /** Most cells are figures, which need no look at each sign. */
    private static final Pattern LATEX_SAFE = Pattern.compile("[a-zA-Z\\d ,.]*");

    public String extension() {
        return this == LATEX ? ".tex" : ".md";
    }

    abstract String escaped(String text);

    /** A line above a table. */
    abstract String title(String text);

    public abstract String of(TextTable table, List<String> notes);

    /** The pieces of one table, with the notes after the last. */
    String of(List<TextTable> pieces, List<String> notes) {
        return IntStream.range(0, pieces.size())
                .mapToObj(i -> of(pieces.get(i), i == pieces.size() - 1 ? notes : List.of()))
                .collect(Collectors.joining("\n"));
    }

    Stream<String> cells(List<String> row, List<Integer> columns) {
        return columns.stream().map(row::get).map(this::escaped);
    }
}
