package org.halfplane.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.model.recipe.Task;
import org.halfplane.problem.Problem;
import org.halfplane.problem.SkewedColumns;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.advice.ColumnAdvice;
import org.halfplane.workflow.advice.DefaultRecipe;
import org.halfplane.workflow.advice.TaskGuess;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The table and the options that {@code train} and {@code compare} share, among them one for each setting. */
final class RecipeOptions {
    private final List<Setting<?>> settings;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "TABLE", description = "A CSV, text or .xlsx table.")
    private Path file;

    @Option(names = "--include", paramLabel = "COL", description = "An input besides the default ones. Repeatable.")
    private List<String> included = new ArrayList<>();

    @Option(names = "--ignore", paramLabel = "COL", description = "A column to leave out. Repeatable.")
    private List<String> ignored = new ArrayList<>();

    @Option(names = "--log-skewed", description = "Log every skewed input and numeric target.")
    private boolean logSkewed;

    @Option(names = "--test", paramLabel = "FILE", description = "Hold out this file's rows instead of a random share.")
    private @Nullable Path test;

    @Option(
            names = "--background",
            paramLabel = "FILE",
            description = "Background rows to TABLE's signal. The target is then 'class'.")
    private @Nullable Path background;

    @Mixin
    private ReadingOptions reading;

    /** @param ownOptions the settings for which the command has options of its own */
    RecipeOptions(List<Setting<?>> ownOptions) {
        settings = Recipe.SETTINGS.stream()
                .filter(setting -> !ownOptions.contains(setting))
                .toList();
    }

    /** A table, and the recipe that the options make of it. */
    record TableAndRecipe(TableSource source, Recipe recipe, ColumnAdvice advice) {}

    /** Picocli calls this while it describes the command. */
    @Spec
    void addOptions(CommandSpec mixin) {
        for (Setting<?> setting : settings) {
            boolean flag = setting.defaultValue() instanceof Boolean;

            List<String> usual =
                    setting.isInferred() ? List.of("chosen from the table") : Recipe.DEFAULT.words(setting);
            mixin.addOption(OptionSpec.builder(setting.option())
                    .type(flag ? boolean.class : setting.defaultValue() instanceof List ? String[].class : String.class)
                    .paramLabel(setting.type().placeholder())
                    .description(setting.help() + (usual.isEmpty() ? "" : " Default: " + usual.get(0) + "."))
                    .negatable(flag && setting.isInferred())
                    .required(setting == DataRecipe.TARGETS)
                    .build());
        }
    }

    /** Reads the table and prints the notes on it. */
    TableAndRecipe read(Console console) {
        Recipe given = givenSettings();
        TableSource main = reading.read(file);
        TableSource both = background == null ? main : main.withBackground(background, Progress.NONE);
        TableSource source = test == null ? both : both.withTest(test, Progress.NONE);
        Table table = source.table();
        Recipe chosen = withDefaultColumns(table, test == null ? given : given.with(DataRecipe.HOLDOUT, 0.0));
        List<String> skewed = logSkewed ? DefaultRecipe.skewed(Problem.of(table, chosen)) : List.of();
        Recipe recipe = chosen.with(
                DataRecipe.LOGGED,
                Stream.concat(chosen.data().logged().stream(), skewed.stream()).toList());
        List<String> notes = new ArrayList<>(table.notes());
        ColumnAdvice found = ColumnAdvice.of(table, recipe);
        // Inputs that the user has listed need no reasons.
        ColumnAdvice advice = given.data().inputs().isEmpty()
                ? found
                : new ColumnAdvice(Map.of(), found.giveaways(), found.dependence(), found.weight());
        notes.addAll(advice.notes(recipe));
        if (logSkewed) {
            notes.addAll(SkewedColumns.notes(table, chosen.data(), skewed));
        }
        console.notes(notes);
        return new TableAndRecipe(source, recipe, advice);
    }

    /** A value that is out of range is bad usage. */
    private Recipe givenSettings() {
        Recipe recipe = Recipe.DEFAULT;
        for (Setting<?> setting : settings.stream().filter(this::isGiven).toList()) {
            Object value = command.findOption(setting.option()).getValue();
            try {
                recipe = recipe.withWords(
                        setting, value instanceof String[] all ? List.of(all) : List.of(value.toString()));
            } catch (BadInput refused) {
                throw new ParameterException(
                        command.commandLine(), setting.option() + ": " + refused.getMessage(), refused);
            }
        }
        return recipe;
    }

    private boolean isGiven(Setting<?> setting) {
        return command.commandLine().getParseResult().hasMatchedOption(setting.option());
    }

    /** Gives each column its exact name, and chooses from the table whatever the options have not. */
    private Recipe withDefaultColumns(Table table, Recipe typed) {
        Recipe named = typed.withColumns(names -> exactNames(table, names));
        DataRecipe data = named.data();
        Task task = isGiven(DataRecipe.TASK) ? data.task() : TaskGuess.of(table, data.targets());
        Recipe recipe = DefaultRecipe.forTargets(table, named, data.targets(), task)
                .copying(
                        named,
                        settings.stream()
                                .filter(Setting::isInferred)
                                .filter(this::isGiven)
                                .toList());
        if (isGiven(DataRecipe.TIME)) {
            recipe = recipe.copying(named, DataRecipe.TIME)
                    .with(DataRecipe.SPLIT, isGiven(DataRecipe.SPLIT) ? data.split() : SplitMethod.TIME);
        } else if (isGiven(DataRecipe.SPLIT) && data.split() != SplitMethod.TIME) {
            recipe = recipe.copying(named, DataRecipe.TIME);
        }
        String group = recipe.get(DataRecipe.GROUP);
        // A split that is asked for, or a label that is asked for as an input, is not overruled by a group that was
        // found.
        if (isGiven(DataRecipe.SPLIT)
                || data.inputs().contains(group)
                || exactNames(table, included).contains(group)) {
            recipe = recipe.copying(named, DataRecipe.GROUP);
        }
        Set<String> inputs = new LinkedHashSet<>(data.inputs());
        if (inputs.isEmpty()) {
            inputs.addAll(recipe.data().inputs());
            // Naming a column as a category asks for it, whatever the defaults think of it.
            data.categories().stream()
                    .filter(name -> !data.targets().contains(name))
                    .forEach(inputs::add);
        }
        inputs.addAll(exactNames(table, included));
        exactNames(table, ignored).forEach(inputs::remove);
        return recipe.with(DataRecipe.INPUTS, List.copyOf(inputs));
    }

    private static List<String> exactNames(Table table, List<String> typed) {
        return typed.stream().map(name -> table.column(name).name()).distinct().toList();
    }
}
