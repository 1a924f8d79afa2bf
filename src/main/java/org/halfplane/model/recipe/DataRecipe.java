package org.halfplane.model.recipe;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.model.recipe.SettingType.Choice;
import org.halfplane.model.recipe.SettingType.Columns;
import org.halfplane.model.recipe.SettingType.Decimal;
import org.halfplane.model.recipe.SettingType.Text;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** What a model learns from: the columns, by their exact names, and the rows. With a table it makes a problem. */
public record DataRecipe(SettingValues values) {
    /** In the order of their declarations. */
    static final List<Setting<?>> SETTINGS = new ArrayList<>();

    public static final Setting<List<String>> TARGETS = declare(
            "targets",
            "--target",
            "Predicts",
            new Columns("COL"),
            List.of(),
            "The column to predict. Repeatable for numbers.");
    public static final Setting<Task> TASK = declare(
            "task",
            "--task",
            "Task",
            new Choice<>(List.of(Task.values()), Formats::word),
            Task.CLASSIFY,
            "Classes or numbers.");
    public static final Setting<List<String>> INPUTS = declare(
            "inputs",
            "--input",
            "Inputs",
            new Columns("COL"),
            List.of(),
            "An input (default: every usable column). Repeatable.");
    public static final Setting<List<String>> LOGGED = declare(
            "logged", "--log", "Logged", new Columns("COL"), List.of(), "An input or target to log. Repeatable.");
    public static final Setting<List<String>> CATEGORIES = declare(
            "categories",
            "--category",
            "Taken as categories",
            new Columns("COL"),
            List.of(),
            "Numbers to take as categories. Repeatable.");
    public static final Setting<String> WEIGHT =
            declare("weight", "--weight", "Weight column", new Text("COL", true, null), "", "Each row's weight.");
    public static final Setting<String> GROUP = declare(
            "group",
            "--group",
            "Group column",
            new Text("COL", true, null),
            "",
            "Rows that share its value stay together in every split.");
    public static final Setting<String> SIGNAL = declare(
            "signal", "--signal", "Signal", new Text("CLASS", false, null), "", "Which of two classes is the signal.");
    public static final Setting<String> FILTER = declare(
            "filter",
            "--where",
            "Filter",
            new Text("CONDITION", false, ""),
            "",
            "Use only the rows that meet it, such as 'Total > 95'.");
    public static final Setting<List<Integer>> EXCLUDED = declare(
            "excluded_rows",
            "--exclude",
            "Left out",
            new SettingType.Rows("ROW,..."),
            List.of(),
            "Rows to leave out, counted from 1.");
    public static final Setting<Double> HOLDOUT = declare(
                    "holdout",
                    "--holdout",
                    "Held-out share",
                    new Decimal("FRACTION"),
                    0.25,
                    "The share of rows held out; 0 trains on every row.")
            .mustBe("at least 0 and below 1", share -> share >= 0 && share < 1);
    public static final Setting<Scaling> SCALING = declare(
            "scaling",
            "--scaling",
            "Scaling",
            new Choice<>(List.of(Scaling.values()), Scaling::title),
            Scaling.STANDARD,
            "How inputs are scaled.");
    public static final Setting<Long> SEED =
            declare("seed", "--seed", "Seed", new SettingType.Seed("N"), 1L, "Decides the split and the start.");

    private static <T> Setting<T> declare(
            String key, String option, String title, SettingType<T> type, T defaultValue, String help) {
        Setting<T> setting = new Setting<>(key, option, title, type, defaultValue, help);
        SETTINGS.add(setting);
        return setting;
    }

    public List<String> targets() {
        return values.get(TARGETS);
    }

    public Task task() {
        return values.get(TASK);
    }

    public List<String> inputs() {
        return values.get(INPUTS);
    }

    public List<String> logged() {
        return values.get(LOGGED);
    }

    public List<String> categories() {
        return values.get(CATEGORIES);
    }

    public @Nullable String weight() {
        return nullIfEmpty(WEIGHT);
    }

    public @Nullable String group() {
        return nullIfEmpty(GROUP);
    }

    /** Null if it is left to the names of the classes. */
    public @Nullable String signal() {
        return nullIfEmpty(SIGNAL);
    }

    public String filter() {
        return values.get(FILTER);
    }

    /** Counted from 0. */
    public List<Integer> excluded() {
        return values.get(EXCLUDED);
    }

    public double holdout() {
        return values.get(HOLDOUT);
    }

    public Scaling scaling() {
        return values.get(SCALING);
    }

    public long seed() {
        return values.get(SEED);
    }

    private @Nullable String nullIfEmpty(Setting<String> setting) {
        return values.get(setting).isEmpty() ? null : values.get(setting);
    }
}
