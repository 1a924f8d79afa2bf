package org.halfplane.cli;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.data.Table;
import org.halfplane.model.Recipe;
import org.halfplane.workflow.advice.DefaultRecipe;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that give columns their roles. */
final class ColumnOptions {
    @Option(
            names = "--target",
            required = true,
            paramLabel = "COL",
            description = "The column to predict. Repeatable for numbers.")
    private List<String> targets = new ArrayList<>();

    @Option(names = "--task", paramLabel = "classify|regress", description = "Default: inferred and printed.")
    private Recipe.@Nullable Task task;

    @Option(names = "--input", paramLabel = "COL", description = "An input (default: every usable column). Repeatable.")
    private List<String> inputs = new ArrayList<>();

    @Option(names = "--ignore", paramLabel = "COL", description = "A column to leave out. Repeatable.")
    private List<String> ignored = new ArrayList<>();

    @Option(names = "--log", paramLabel = "COL", description = "An input or target to log. Repeatable.")
    private List<String> logged = new ArrayList<>();

    @Option(names = "--category", paramLabel = "COL", description = "Numbers to take as categories. Repeatable.")
    private List<String> categories = new ArrayList<>();

    @Option(names = "--weight", paramLabel = "COL", description = "Each row's weight.")
    private @Nullable String weight;

    @Option(
            names = "--group",
            paramLabel = "COL",
            description = "Rows that share its value stay together in every split.")
    private @Nullable String group;

    /** Whether the inputs are left to the defaults. */
    boolean leavesInputsOpen() {
        return inputs.isEmpty();
    }

    Recipe on(Table table, Recipe settings) {
        Recipe base = settings.with(r -> {
            r.weight = weight == null ? null : table.column(weight).name();
            r.group = group == null ? null : table.column(group).name();
        });
        List<String> aims = names(table, targets);
        return DefaultRecipe.forTargets(table, base, aims, task == null ? DefaultRecipe.task(table, aims) : task)
                .with(r -> {
                    r.inputs = new ArrayList<>(inputs.isEmpty() ? r.inputs : names(table, inputs));
                    r.categories = names(table, categories);
                    // Naming a column as a category asks for it, whatever the defaults think of it.
                    r.categories.stream()
                            .filter(name -> inputs.isEmpty() && !r.inputs.contains(name) && !aims.contains(name))
                            .forEach(r.inputs::add);
                    r.inputs.removeAll(names(table, ignored));
                    r.logged = names(table, logged);
                });
    }

    private static List<String> names(Table table, List<String> given) {
        return given.stream().map(name -> table.column(name).name()).distinct().toList();
    }
}
