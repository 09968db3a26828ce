package dev.benares.runner.cli;

import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.Usage;
import dev.benares.core.puzzle.Verb;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Gives picocli the puzzles and options that families and kinds have declared, and reads back what was typed for them. */
final class Declared {
    private Declared() {}

    /** A verb, with a subcommand for each puzzle that it takes. */
    static CommandLine group(Verb verb, String description, Function<Usage, Action> command) {
        CommandLine group = new CommandLine(CommandSpec.create().name(verb.toString()));
        List<String> firstExamples = new ArrayList<>();
        for (Usage usage : Families.usages(verb)) {
            CommandLine puzzle = new CommandLine(command.apply(usage));
            List<String> examples = usage.family().examples().stream()
                    .filter(line -> line.startsWith(verb + " " + usage.name()))
                    .map(line -> "  benares " + line)
                    .toList();
            puzzle.getCommandSpec().usageMessage().description(usage.summary()).footer(examples.toArray(String[]::new));
            examples.stream().limit(1).forEach(firstExamples::add);
            group.addSubcommand(usage.name(), puzzle);
        }
        group.getCommandSpec()
                .usageMessage()
                .description(description)
                .synopsisSubcommandLabel("PUZZLE")
                .footerHeading("%nExamples:%n")
                .footer(firstExamples.toArray(String[]::new));
        return group;
    }

    /** Adds each action's options, and {@code --db} wherever it leads to a database. Returns whether it does here. */
    static boolean complete(CommandLine command, OptionSpec database) {
        CommandSpec spec = command.getCommandSpec();
        if (spec.userObject() instanceof Action action) {
            List<Option<?>> options = action.options();
            IntStream.range(0, options.size()).forEach(i -> spec.add(argument(options.get(i), i - options.size() - 1)));
        }
        boolean hasDatabase = spec.userObject() instanceof DatabaseAction;
        for (CommandLine part : command.getSubcommands().values()) {
            hasDatabase |= complete(part, database);
        }
        if (hasDatabase && spec.parent() != null) {
            spec.addOption(database.toBuilder().hasInitialValue(false).build());
        }
        return hasDatabase;
    }

    private static ArgSpec argument(Option<?> option, int order) {
        boolean many = option.form() == Option.Form.LIST || option.form() == Option.Form.REPEATED;
        Class<?> type = many ? String[].class : option.form() == Option.Form.FLAG ? boolean.class : String.class;
        String help = option.help().replace("%", "%%");
        if (option.name().equals(Option.OPERAND)) {
            return PositionalParamSpec.builder()
                    .paramLabel(option.label())
                    .description(help)
                    .type(type)
                    .index(many ? "0..*" : "0")
                    .arity(many ? "0..*" : option.form() == Option.Form.FILE ? "1" : "0..1")
                    .required(option.form() == Option.Form.FILE)
                    .build();
        }
        return OptionSpec.builder("--" + option.name())
                .paramLabel(option.label())
                .description(help)
                .type(type)
                .order(order)
                .required(option.form() == Option.Form.REQUIRED)
                .completionCandidates(option.choices().isEmpty() ? null : option.choices())
                .build();
    }

    static Values valuesOf(CommandLine.ParseResult parsed, List<Option<?>> options) {
        Map<String, List<String>> texts = new LinkedHashMap<>();
        parsed.matchedPositionalsSet().forEach(operand -> texts.put(Option.OPERAND, operand.originalStringValues()));
        for (OptionSpec option : parsed.matchedOptionsSet()) {
            if (!Boolean.FALSE.equals(option.getValue())) {
                texts.put(
                        option.longestName().substring(2),
                        option.type() == boolean.class ? List.of() : option.originalStringValues());
            }
        }
        return new Values(texts).only(options);
    }
}
