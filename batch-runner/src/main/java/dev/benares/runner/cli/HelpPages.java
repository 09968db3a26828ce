package dev.benares.runner.cli;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Groups the top-level commands by purpose, and keeps out of each command's help the options that it accepts but has no use for. */
final class HelpPages {
    private static final List<Map.Entry<String, String>> GROUPS = List.of(
            Map.entry("Solve", "demo solve census resume stop"),
            Map.entry("Look at runs", "runs show moves expand report"),
            Map.entry("Run unattended", "schedule scheduler status events serve worker"),
            Map.entry("Look after the database", "verify delete backup restore db"),
            Map.entry("Teach and grade, with no database", "predict peek trace generate check"),
            Map.entry("Set up", "completion"));

    private HelpPages() {}

    static CommandLine install(CommandLine parser) {
        Map<String, IHelpSectionRenderer> sections = new HashMap<>(parser.getHelpSectionMap());
        sections.put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, HelpPages::options);
        sections.put(
                UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING,
                help -> isRoot(help) ? "" : help.commandListHeading());
        sections.put(
                UsageMessageSpec.SECTION_KEY_COMMAND_LIST, help -> isRoot(help) ? groups(help) : help.commandList());
        return parser.setHelpSectionMap(sections);
    }

    private static boolean isRoot(Help help) {
        return help.commandSpec().parent() == null;
    }

    private static String groups(Help help) {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, String> group : GROUPS) {
            Map<String, Help> commands = new LinkedHashMap<>();
            Arrays.stream(group.getValue().split(" "))
                    .forEach(name -> commands.put(name, help.subcommands().get(name)));
            text.append(help.createHeading("%n" + group.getKey() + ":%n")).append(help.commandList(commands));
        }
        return text.toString();
    }

    private static String options(Help help) {
        Set<String> unused = unusedBy(help.commandSpec().qualifiedName());
        return help.optionListExcludingGroups(help.commandSpec().options().stream()
                .filter(option -> !option.hidden() && !unused.contains(option.longestName()))
                .toList());
    }

    private static Set<String> unusedBy(String command) {
        if (command.matches("benares (demo|predict|peek|trace|check|generate|completion|schedule preview)\\b.*")) {
            return Set.of("--db", "--verbose");
        }
        return command.startsWith("benares census") ? Set.of("--broker", "--start", "--goal") : Set.of();
    }
}
